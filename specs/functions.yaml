openapi: "3.1.0"
info:
  title: Functions
  version: "1"
  description: Model-written functions of many fields, to practise calls on. None does anything.
paths:
  /get_tide_times:
    post:
      operationId: get_tide_times
      summary: Get the times of high and low tide at a harbour.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [harbour]
              properties:
                harbour: {type: string, description: The name of the harbour town.}
                date: {type: string, description: 'The day, as YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /pollen_outlook:
    post:
      operationId: pollen_outlook
      summary: Forecast pollen levels for the coming days.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location]
              properties:
                location: {type: string, description: 'The city and its state or country, such as ''Leeds, UK''.'}
                days: {type: integer, default: 3, description: How many days to forecast.}
                allergen: {type: string, enum: [grass, birch, ragweed, mold], description: The kind of pollen.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /weather_conditions_now:
    post:
      operationId: weather_conditions_now
      summary: Report the temperature and the sky at a place right now.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location]
              properties:
                location: {type: string, description: 'The place, written as ''City, State'' or ''City, Country''.'}
                unit: {type: string, enum: [celsius, fahrenheit], default: fahrenheit, description: The scale of the temperature.}
      responses: {"204": {description: Done.}}
  /rainfallHistory:
    post:
      operationId: rainfallHistory
      summary: Look up how much rain fell in a month.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, month, year]
              properties:
                city: {type: string, description: The city.}
                month: {type: string, description: The month's name.}
                year: {type: integer, description: The year.}
      responses: {"204": {description: Done.}}
  /uv_index_lookup:
    post:
      operationId: uv_index_lookup
      summary: Return the ultraviolet index at a coordinate.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [latitude, longitude]
              properties:
                latitude: {type: number, description: Latitude in degrees.}
                longitude: {type: number, description: Longitude in degrees.}
      responses: {"204": {description: Done.}}
  /snow_report:
    post:
      operationId: snow_report
      summary: Get snow depth and open lifts at a ski resort.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [resort]
              properties:
                resort: {type: string, description: The resort's name.}
                include_lifts: {type: boolean, default: false, description: Whether to list the lifts.}
      responses: {"204": {description: Done.}}
  /wind_chill:
    post:
      operationId: wind_chill
      summary: Compute how cold the air feels in the wind.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [temperature, wind_speed]
              properties:
                temperature: {type: integer, description: The air temperature.}
                wind_speed: {type: integer, description: The wind speed in km/h.}
      responses: {"204": {description: Done.}}
  /storm_alerts_subscribe:
    post:
      operationId: storm_alerts_subscribe
      summary: Subscribe an email address to severe weather warnings.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, region]
              properties:
                email: {type: string, description: Where the warnings go.}
                region: {type: string, description: The region to watch.}
                min_severity: {type: string, enum: [minor, moderate, severe, extreme], default: moderate, description: The lowest severity to send.}
                source: {type: string, description: The provider to ask. Any by default.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /daylight_hours:
    post:
      operationId: daylight_hours
      summary: Give the sunrise, sunset and length of a day.
      tags: [weather]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [place, date]
              properties:
                place: {type: string, description: The town or city.}
                date: {type: string, description: The date in the form YYYY-MM-DD.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /search_trains:
    post:
      operationId: search_trains
      summary: Find trains between two cities.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [origin, destination, date]
              properties:
                origin: {type: string, description: The city of departure.}
                destination: {type: string, description: The city of arrival.}
                date: {type: string, description: 'The day of travel, YYYY-MM-DD.'}
                travel_class: {type: string, enum: [standard, first], default: standard, description: The class of seat.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /reserve_hostel_bed:
    post:
      operationId: reserve_hostel_bed
      summary: Reserve beds in a hostel.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, nights]
              properties:
                city: {type: string, description: Where the hostel is.}
                nights: {type: integer, description: The number of nights.}
                guests: {type: integer, default: 1, description: How many people stay.}
                private_room: {type: boolean, default: false, description: True for a private room.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /visa_requirements:
    post:
      operationId: visa_requirements
      summary: Say whether a traveller needs a visa.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [passport_country, destination_country]
              properties:
                passport_country: {type: string, description: The country that issued the passport.}
                destination_country: {type: string, description: The country to be visited.}
                stay_days: {type: integer, description: The length of the stay in days.}
      responses: {"204": {description: Done.}}
  /flightStatus:
    post:
      operationId: flightStatus
      summary: Get the live status of a flight.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flightNumber]
              properties:
                flightNumber: {type: string, description: The airline code and number.}
                date: {type: string, description: The departure date (YYYY-MM-DD). Today if left out.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /baggage_fee:
    post:
      operationId: baggage_fee
      summary: Work out an airline's charge for checked bags.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [airline, bags]
              properties:
                airline: {type: string, description: The airline.}
                bags: {type: integer, description: The number of checked bags.}
                weight_kg: {type: integer, description: The weight of each bag in kilograms.}
      responses: {"204": {description: Done.}}
  /ferry_schedule:
    post:
      operationId: ferry_schedule
      summary: List the ferry crossings between two ports.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_port, to_port]
              properties:
                from_port: {type: string, description: The port of departure.}
                to_port: {type: string, description: The port of arrival.}
                with_vehicle: {type: boolean, default: false, description: Whether a vehicle comes along.}
      responses: {"204": {description: Done.}}
  /plan_itinerary:
    post:
      operationId: plan_itinerary
      summary: Draft a day-by-day plan for a trip.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [destination, days]
              properties:
                destination: {type: string, description: Where the trip goes.}
                days: {type: integer, description: The length of the trip.}
                interests: {type: array, items: {type: string}, description: What the traveller enjoys.}
                daily_budget: {type: integer, description: The most to spend a day.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /airport_lounges:
    post:
      operationId: airport_lounges
      summary: List the lounges at an airport.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [airport_code]
              properties:
                airport_code: {type: string, description: The three-letter IATA code.}
                terminal: {type: integer, description: The terminal's number.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /cancel_booking:
    post:
      operationId: cancel_booking
      summary: Cancel a travel booking.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [booking_reference]
              properties:
                booking_reference: {type: string, description: The reference on the confirmation.}
                reason: {type: string, description: Why it is cancelled.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /campsite_finder:
    post:
      operationId: campsite_finder
      summary: Find campsites near a park.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [park]
              properties:
                park: {type: string, description: The national park.}
                amenities: {type: array, items: {type: string}, description: What the site must have.}
                max_price: {type: integer, description: The highest price for a night.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /find_apartment_stay:
    post:
      operationId: find_apartment_stay
      summary: Find a holiday apartment.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, facilities]
              properties:
                city: {type: string, description: The city.}
                facilities: {type: array, items: {type: string, enum: [wifi, pool, parking, kitchen, balcony]}, description: What it must have.}
                pets_allowed: {type: boolean, default: false, description: Only those that take pets.}
                min_stars: {type: integer, description: The lowest rating.}
                request_id: {type: string, description: An id for tracing.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /coach_tickets:
    post:
      operationId: coach_tickets
      summary: Buy tickets for a long-distance bus.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_city, to_city, travelers]
              properties:
                from_city: {type: string, description: 'The city of departure, in the format ''City, State'' or ''City, Country''.'}
                to_city: {type: string, description: 'The city of arrival, in the same format.'}
                travelers: {type: integer, description: The number of tickets.}
                extra_luggage: {type: boolean, default: false, description: Whether there are more bags.}
      responses: {"204": {description: Done.}}
  /landmark_guide:
    post:
      operationId: landmark_guide
      summary: Get practical details about a sight.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [landmark, topics]
              properties:
                landmark: {type: string, description: The sight.}
                topics: {type: array, items: {type: string, enum: [hours, tickets, history, parking, tours]}, description: What to know about.}
                page: {type: integer, default: 1, description: The page of results.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /walking_route:
    post:
      operationId: walking_route
      summary: Plan a walk between two places.
      tags: [travel]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start, finish_at]
              properties:
                start: {type: string, description: Where it begins.}
                finish_at: {type: string, description: Where it ends.}
                step_free: {type: boolean, default: false, description: Avoid steps.}
                scenic: {type: boolean, default: false, description: Prefer nice streets.}
      responses: {"204": {description: Done.}}
  /transfer_funds:
    post:
      operationId: transfer_funds
      summary: Move money from one account to another.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_account, to_account, amount]
              properties:
                from_account: {type: string, description: The account to debit.}
                to_account: {type: string, description: The account to credit.}
                amount: {type: number, description: The sum to move.}
                memo: {type: string, description: A note for the statement.}
      responses: {"204": {description: Done.}}
  /get_account_balance:
    post:
      operationId: get_account_balance
      summary: Get the balance of a bank account.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [account_id]
              properties:
                account_id: {type: string, description: The account's number.}
                inflation: {type: number, default: 0.0, description: The yearly rise in prices.}
      responses: {"204": {description: Done.}}
  /loan_instalment:
    post:
      operationId: loan_instalment
      summary: Compute the monthly instalment of a loan.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [principal, annual_rate, years]
              properties:
                principal: {type: integer, description: The sum borrowed.}
                annual_rate: {type: number, description: 'The yearly interest rate as a decimal, such as 0.05.'}
                years: {type: integer, description: The term in years.}
      responses: {"204": {description: Done.}}
  /savings_growth:
    post:
      operationId: savings_growth
      summary: Project a savings balance with interest.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [deposit, rate_percent, years]
              properties:
                deposit: {type: integer, description: The opening deposit.}
                rate_percent: {type: number, description: 'The interest rate, in percent.'}
                years: {type: integer, description: How many years it is left.}
                compounding: {type: string, enum: [daily, monthly, quarterly, yearly], default: yearly, description: How often interest is added.}
      responses: {"204": {description: Done.}}
  /exchange_money:
    post:
      operationId: exchange_money
      summary: Convert a sum between currencies at today's rate.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount, source, target]
              properties:
                amount: {type: integer, description: The sum to convert.}
                source: {type: string, description: The ISO code of the currency held.}
                target: {type: string, description: The ISO code of the currency wanted.}
                rounding: {type: integer, default: 2, description: Decimal places of the result.}
                inflation: {type: number, default: 0.0, description: The yearly rise in prices.}
      responses: {"204": {description: Done.}}
  /freezeCard:
    post:
      operationId: freezeCard
      summary: Block a payment card until further notice.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [last_four, reason]
              properties:
                last_four: {type: string, description: The last four digits of the card.}
                reason: {type: string, enum: [lost, stolen, damaged], description: Why it is blocked.}
                reference: {type: string, description: A reference for the records.}
      responses: {"204": {description: Done.}}
  /list_transactions:
    post:
      operationId: list_transactions
      summary: List the recent transactions of an account.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [account, start_date]
              properties:
                account: {type: string, description: The account number.}
                start_date: {type: string, description: 'The first day, YYYY-MM-DD.'}
                end_date: {type: string, description: 'The last day, YYYY-MM-DD.'}
                limit: {type: integer, default: 20, description: The most rows to return.}
      responses: {"204": {description: Done.}}
  /nearest_cash_machine:
    post:
      operationId: nearest_cash_machine
      summary: Find cash machines close to a postal code.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zip_code]
              properties:
                zip_code: {type: string, description: The postal code.}
                radius_miles: {type: integer, default: 2, description: How far to look.}
                bank: {type: string, description: Only this bank's machines.}
                reference: {type: string, description: A reference for the records.}
      responses: {"204": {description: Done.}}
  /credit_card_payoff:
    post:
      operationId: credit_card_payoff
      summary: Estimate how many months a card's debt takes to clear.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [balance, apr, monthly_payment]
              properties:
                balance: {type: integer, description: What is owed.}
                apr: {type: number, description: The annual percentage rate.}
                monthly_payment: {type: integer, description: What is paid each month.}
      responses: {"204": {description: Done.}}
  /total_loan_interest:
    post:
      operationId: total_loan_interest
      summary: Compute all the interest that a loan will cost.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount, rate, term_years]
              properties:
                amount: {type: integer, description: The sum borrowed.}
                rate: {type: number, description: 'The annual interest rate, as a fraction of 1.'}
                term_years: {type: integer, description: The term.}
      responses: {"204": {description: Done.}}
  /manage_standing_order:
    post:
      operationId: manage_standing_order
      summary: Create, pause or cancel a standing order.
      tags: [banking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action, payee]
              properties:
                action: {type: string, enum: [CREATE, PAUSE, CANCEL], description: What to do.}
                payee: {type: string, description: Who is paid.}
                amount: {type: number, description: The sum of each payment.}
      responses: {"204": {description: Done.}}
  /share_quote:
    post:
      operationId: share_quote
      summary: Get the latest price of a share.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticker]
              properties:
                ticker: {type: string, description: The share's ticker symbol.}
                exchange: {type: string, description: The exchange.}
      responses: {"204": {description: Done.}}
  /dividend_history:
    post:
      operationId: dividend_history
      summary: List the dividends that a company has paid.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [company, years]
              properties:
                company: {type: string, description: The company's name.}
                years: {type: integer, description: How many years to go back.}
      responses: {"204": {description: Done.}}
  /place_share_order:
    post:
      operationId: place_share_order
      summary: Buy or sell shares.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [symbol, side, quantity]
              properties:
                symbol: {type: string, description: The ticker symbol.}
                side: {type: string, enum: [buy, sell], description: The direction of the trade.}
                quantity: {type: integer, description: The number of shares.}
                limit_price: {type: number, description: The worst price to accept.}
      responses: {"204": {description: Done.}}
  /bond_yield:
    post:
      operationId: bond_yield
      summary: Compute a bond's yield to maturity.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [face_value, price, coupon_rate, years_left]
              properties:
                face_value: {type: integer, description: The value at maturity.}
                price: {type: integer, description: What the bond costs today.}
                coupon_rate: {type: number, description: The coupon as a fraction of the face value.}
                years_left: {type: integer, description: Years until maturity.}
      responses: {"204": {description: Done.}}
  /portfolio_risk:
    post:
      operationId: portfolio_risk
      summary: Estimate the volatility of a portfolio.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tickers]
              properties:
                tickers: {type: array, items: {type: string}, description: The symbols that are held.}
                period: {type: string, enum: [1m, 6m, 1y, 5y], default: 1y, description: The history to use.}
                inflation: {type: number, default: 0.0, description: The yearly rise in prices.}
                itemized: {type: boolean, default: false, description: Give each part apart.}
      responses: {"204": {description: Done.}}
  /coin_price:
    post:
      operationId: coin_price
      summary: Get the price of a cryptocurrency.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [coin]
              properties:
                coin: {type: string, description: The coin's name.}
                currency: {type: string, default: USD, description: The currency to quote in.}
                rounding: {type: integer, default: 2, description: Decimal places of the result.}
      responses: {"204": {description: Done.}}
  /discounted_cash_value:
    post:
      operationId: discounted_cash_value
      summary: Discount a series of cash flows to today.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cash_flows, discount_rate]
              properties:
                cash_flows: {type: array, items: {type: integer}, description: The cash flow of each year.}
                discount_rate: {type: number, description: The discount rate as a decimal.}
      responses: {"204": {description: Done.}}
  /earnings_report:
    post:
      operationId: earnings_report
      summary: Fetch a company's results for a quarter.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [company_name, quarter, year]
              properties:
                company_name: {type: string, description: The company.}
                quarter: {type: string, enum: [Q1, Q2, Q3, Q4], description: The quarter.}
                year: {type: integer, description: The fiscal year.}
      responses: {"204": {description: Done.}}
  /retirement_target:
    post:
      operationId: retirement_target
      summary: Work out how much to save each month for retirement.
      tags: [investing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current_age, retire_age, goal]
              properties:
                current_age: {type: integer, description: The saver's age now.}
                retire_age: {type: integer, description: The age at which to retire.}
                goal: {type: integer, description: The sum wanted.}
      responses: {"204": {description: Done.}}
  /trapezoid_area:
    post:
      operationId: trapezoid_area
      summary: Compute the area of a trapezoid.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [base1, base2, height]
              properties:
                base1: {type: integer, description: One parallel side.}
                base2: {type: integer, description: The other parallel side.}
                height: {type: integer, description: The distance between them.}
                unit: {type: string, default: units, description: The unit of length.}
      responses: {"204": {description: Done.}}
  /cone_volume:
    post:
      operationId: cone_volume
      summary: Compute the volume of a cone.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [radius, height]
              properties:
                radius: {type: integer, description: The radius of the base.}
                height: {type: integer, description: The cone's height.}
                decimals: {type: integer, default: 2, description: How many decimal places to keep.}
      responses: {"204": {description: Done.}}
  /ellipse_perimeter:
    post:
      operationId: ellipse_perimeter
      summary: Approximate the perimeter of an ellipse.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [semi_major, semi_minor]
              properties:
                semi_major: {type: number, description: The longer half axis.}
                semi_minor: {type: number, description: The shorter half axis.}
      responses: {"204": {description: Done.}}
  /polygon_interior_angle:
    post:
      operationId: polygon_interior_angle
      summary: Give the interior angle of a regular polygon.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sides]
              properties:
                sides: {type: integer, description: The number of sides.}
                in_radians: {type: boolean, default: false, description: Return radians and not degrees.}
      responses: {"204": {description: Done.}}
  /segment_midpoint:
    post:
      operationId: segment_midpoint
      summary: Find the point halfway between two points.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start, end]
              properties:
                start: {type: array, items: {type: integer}, description: 'The first point, as [x, y].'}
                end: {type: array, items: {type: integer}, description: 'The second point, as [x, y].'}
                label: {type: string, description: A name for the result.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
      responses: {"204": {description: Done.}}
  /sphereSurface:
    post:
      operationId: sphereSurface
      summary: Compute the surface area of a sphere.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [radius]
              properties:
                radius: {type: number, description: The sphere's radius.}
                units: {type: string, description: The unit that the radius is in.}
      responses: {"204": {description: Done.}}
  /arc_length:
    post:
      operationId: arc_length
      summary: Compute the length of an arc of a circle.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [radius, angle]
              properties:
                radius: {type: integer, description: The circle's radius.}
                angle: {type: integer, description: The central angle in degrees.}
                notation: {type: string, enum: [decimal, scientific, fraction], default: decimal, description: How the result is written.}
                show_steps: {type: boolean, default: false, description: Whether to return the working.}
      responses: {"204": {description: Done.}}
  /box_diagonal:
    post:
      operationId: box_diagonal
      summary: Compute the longest diagonal of a box.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [size]
              properties:
                size:
                  type: object
                  required: [length, width, height]
                  properties:
                    length: {type: integer, description: The length.}
                    width: {type: integer, description: The width.}
                    height: {type: integer, description: The height.}
                notation: {type: string, enum: [decimal, scientific, fraction], default: decimal, description: How the result is written.}
      responses: {"204": {description: Done.}}
  /line_slope:
    post:
      operationId: line_slope
      summary: Compute the slope of the line through two points.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [x1, y1, x2, y2]
              properties:
                x1: {type: integer, description: The first point's x.}
                y1: {type: integer, description: The first point's y.}
                x2: {type: integer, description: The second point's x.}
                y2: {type: integer, description: The second point's y.}
      responses: {"204": {description: Done.}}
  /cone_surface_area:
    post:
      operationId: cone_surface_area
      summary: Compute the surface area of a cone.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [radius, slant_height]
              properties:
                radius: {type: number, description: The radius of the base.}
                slant_height: {type: number, description: The length of the sloping side.}
                include_base: {type: boolean, default: false, description: Count the base too.}
      responses: {"204": {description: Done.}}
  /trapezoid_perimeter:
    post:
      operationId: trapezoid_perimeter
      summary: Add up the sides of a trapezoid.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sides]
              properties:
                sides: {type: array, items: {type: number}, description: The lengths of the sides.}
      responses: {"204": {description: Done.}}
  /sector_area:
    post:
      operationId: sector_area
      summary: Compute the area of a slice of a circle.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [radius, angle]
              properties:
                radius: {type: integer, description: The circle's radius.}
                angle: {type: integer, description: The central angle in degrees.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
      responses: {"204": {description: Done.}}
  /prism_volume:
    post:
      operationId: prism_volume
      summary: Compute the volume of a rectangular prism.
      tags: [geometry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length, width, height]
              properties:
                length: {type: integer, description: The length.}
                width: {type: integer, description: The width.}
                height: {type: integer, description: The height.}
                show_steps: {type: boolean, default: false, description: Whether to return the working.}
      responses: {"204": {description: Done.}}
  /solve_linear:
    post:
      operationId: solve_linear
      summary: Solve an equation of the form ax + b = c.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b, c]
              properties:
                a: {type: integer, description: The coefficient of x.}
                b: {type: integer, description: The constant on the left.}
                c: {type: integer, description: The constant on the right.}
                scale_factor: {type: number, default: 1.0, description: What to multiply the result by.}
                label: {type: string, description: A name for the result.}
      responses: {"204": {description: Done.}}
  /cubic_roots:
    post:
      operationId: cubic_roots
      summary: Find the roots of a cubic polynomial.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b, c, d]
              properties:
                a: {type: integer, description: The coefficient of x^3.}
                b: {type: integer, description: The coefficient of x^2.}
                c: {type: integer, description: The coefficient of x.}
                d: {type: integer, description: The constant term.}
      responses: {"204": {description: Done.}}
  /least_common_multiple:
    post:
      operationId: least_common_multiple
      summary: Find the smallest number that two integers both divide.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [first, second]
              properties:
                first: {type: integer, description: The first integer.}
                second: {type: integer, description: The second integer.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /count_divisors:
    post:
      operationId: count_divisors
      summary: Count the divisors of a whole number.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: ["n"]
              properties:
                "n": {type: integer, description: The number.}
                list_them: {type: boolean, default: false, description: Whether to return the divisors too.}
                precision: {type: integer, default: 2, description: How many digits to round to.}
                label: {type: string, description: A name for the result.}
      responses: {"204": {description: Done.}}
  /differentiate:
    post:
      operationId: differentiate
      summary: Differentiate an expression.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expression]
              properties:
                expression: {type: string, description: 'The expression, in Python syntax.'}
                order: {type: integer, default: 1, description: How many times to differentiate.}
                at: {type: integer, description: The value of x at which to evaluate it.}
      responses: {"204": {description: Done.}}
  /area_under_curve:
    post:
      operationId: area_under_curve
      summary: Integrate a function between two limits.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [function, lower, upper]
              properties:
                function: {type: string, description: 'The function of x, in Python syntax.'}
                lower: {type: integer, description: The lower limit.}
                upper: {type: integer, description: The upper limit.}
                method: {type: string, enum: [simpson, trapezoid], default: simpson, description: The numerical method.}
                notation: {type: string, enum: [decimal, scientific, fraction], default: decimal, description: How the result is written.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /modular_power:
    post:
      operationId: modular_power
      summary: Raise a number to a power, modulo another.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [base, exponent, modulus]
              properties:
                base: {type: integer, description: The base.}
                exponent: {type: integer, description: The exponent.}
                modulus: {type: integer, description: The modulus.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
      responses: {"204": {description: Done.}}
  /series_sum:
    post:
      operationId: series_sum
      summary: Add up the terms of an arithmetic series.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [first_term, difference, terms]
              properties:
                first_term: {type: integer, description: The first term.}
                difference: {type: integer, description: The step between terms.}
                terms: {type: integer, description: How many terms.}
      responses: {"204": {description: Done.}}
  /convert_base:
    post:
      operationId: convert_base
      summary: Write an integer in another base.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [number, base]
              properties:
                number: {type: integer, description: The decimal integer.}
                base: {type: integer, enum: [2, 8, 16], description: The base to write it in.}
      responses: {"204": {description: Done.}}
  /dot_product:
    post:
      operationId: dot_product
      summary: Multiply two vectors element by element and add the results.
      tags: [algebra]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [u, v]
              properties:
                u: {type: array, items: {type: integer}, description: The first vector.}
                v: {type: array, items: {type: integer}, description: The second vector.}
                scale_factor: {type: number, default: 1.0, description: What to multiply the result by.}
      responses: {"204": {description: Done.}}
  /median_of:
    post:
      operationId: median_of
      summary: Find the median of some numbers.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values]
              properties:
                values: {type: array, items: {type: integer}, description: The numbers.}
      responses: {"204": {description: Done.}}
  /sample_spread:
    post:
      operationId: sample_spread
      summary: Compute the variance of a sample.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data: {type: array, items: {type: number}, description: The observations.}
                population: {type: boolean, default: false, description: Treat the data as the whole population.}
      responses: {"204": {description: Done.}}
  /poisson_chance:
    post:
      operationId: poisson_chance
      summary: Give the probability of a count of events under a Poisson distribution.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mean_rate, count]
              properties:
                mean_rate: {type: number, description: The expected number of events.}
                count: {type: integer, description: The number of events asked about.}
      responses: {"204": {description: Done.}}
  /z_score:
    post:
      operationId: z_score
      summary: Say how many standard deviations a value is from the mean.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [value, mean, std_dev]
              properties:
                value: {type: integer, description: The observation.}
                mean: {type: integer, description: The mean.}
                std_dev: {type: integer, description: The standard deviation.}
      responses: {"204": {description: Done.}}
  /survey_sample_size:
    post:
      operationId: survey_sample_size
      summary: Work out how many people a survey needs.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [population, margin]
              properties:
                population: {type: integer, description: The size of the population.}
                margin: {type: number, description: The margin of error as a fraction.}
                confidence: {type: integer, enum: [90, 95, 99], default: 95, description: The confidence level in percent.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
      responses: {"204": {description: Done.}}
  /rank_correlation:
    post:
      operationId: rank_correlation
      summary: Compute Spearman's correlation of two series.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [x, "y"]
              properties:
                x: {type: array, items: {type: integer}, description: The first series.}
                "y": {type: array, items: {type: integer}, description: The second series.}
      responses: {"204": {description: Done.}}
  /dice_odds:
    post:
      operationId: dice_odds
      summary: Give the chance of a total when dice are rolled.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dice, total]
              properties:
                dice: {type: integer, description: The number of dice.}
                total: {type: integer, description: The total wanted.}
                faces: {type: integer, enum: [4, 8, 10, 12, 20, 6], default: 6, description: The number of faces on a die.}
      responses: {"204": {description: Done.}}
  /count_arrangements:
    post:
      operationId: count_arrangements
      summary: Count the ordered ways to pick items from a set.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: ["n", k]
              properties:
                "n": {type: integer, description: The size of the set.}
                k: {type: integer, description: How many are picked.}
                precision: {type: integer, default: 2, description: How many digits to round to.}
      responses: {"204": {description: Done.}}
  /fit_trend_line:
    post:
      operationId: fit_trend_line
      summary: Fit a straight line to columns of a dataset.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataset, predictors, target]
              properties:
                dataset: {type: string, description: The data file.}
                predictors: {type: array, items: {type: string}, description: The independent variables.}
                target: {type: string, description: The dependent variable.}
                standardize: {type: boolean, default: false, description: Scale the variables first.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
      responses: {"204": {description: Done.}}
  /range_of:
    post:
      operationId: range_of
      summary: Find the gap between the largest and smallest of some numbers.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values]
              properties:
                values: {type: array, items: {type: number}, description: The numbers.}
                show_steps: {type: boolean, default: false, description: Whether to return the working.}
      responses: {"204": {description: Done.}}
  /geometric_mean:
    post:
      operationId: geometric_mean
      summary: Compute the geometric mean of some numbers.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [numbers]
              properties:
                numbers: {type: array, items: {type: number}, description: The numbers.}
                scale_factor: {type: number, default: 1.0, description: What to multiply the result by.}
      responses: {"204": {description: Done.}}
  /compare_variances:
    post:
      operationId: compare_variances
      summary: Test whether two samples vary equally.
      tags: [statistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sample_a, sample_b]
              properties:
                sample_a: {type: array, items: {type: number}, description: The first sample.}
                sample_b: {type: array, items: {type: number}, description: The second sample.}
                alpha: {type: number, default: 0.05, description: The significance level.}
                show_steps: {type: boolean, default: false, description: Whether to return the working.}
      responses: {"204": {description: Done.}}
  /pendulum_period:
    post:
      operationId: pendulum_period
      summary: Compute the period of a simple pendulum.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length]
              properties:
                length: {type: number, description: The length in meters.}
                gravity: {type: number, default: 9.81, description: The acceleration of gravity in m/s^2.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
      responses: {"204": {description: Done.}}
  /momentum_of:
    post:
      operationId: momentum_of
      summary: Compute the momentum of a moving body.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mass, velocity]
              properties:
                mass: {type: integer, description: The mass in kg.}
                velocity: {type: integer, description: The speed in m/s.}
                label: {type: string, description: A name for the result.}
      responses: {"204": {description: Done.}}
  /spring_energy:
    post:
      operationId: spring_energy
      summary: Compute the energy stored in a spring.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stiffness, extension]
              properties:
                stiffness: {type: integer, description: The spring constant in N/m.}
                extension: {type: number, description: 'How far it is stretched, in meters.'}
                scale_factor: {type: number, default: 1.0, description: What to multiply the result by.}
      responses: {"204": {description: Done.}}
  /braking_distance:
    post:
      operationId: braking_distance
      summary: Estimate how far a vehicle travels while it stops.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [initial_speed, deceleration]
              properties:
                initial_speed: {type: integer, description: The speed in m/s when braking begins.}
                deceleration: {type: number, description: The deceleration in m/s^2.}
                reaction_time: {type: number, default: 0, description: Seconds before the brakes are applied.}
      responses: {"204": {description: Done.}}
  /photon_energy:
    post:
      operationId: photon_energy
      summary: Compute the energy of a photon.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wavelength_nm]
              properties:
                wavelength_nm: {type: integer, description: The wavelength in nanometers.}
                unit: {type: string, enum: [eV, J], default: eV, description: The unit of the result.}
      responses: {"204": {description: Done.}}
  /buoyant_force:
    post:
      operationId: buoyant_force
      summary: Compute the upward force on a submerged object.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [volume]
              properties:
                volume: {type: number, description: The displaced volume in cubic meters.}
                fluid: {type: string, enum: [water, seawater, oil, mercury], default: water, description: The fluid.}
      responses: {"204": {description: Done.}}
  /heat_needed:
    post:
      operationId: heat_needed
      summary: Compute the heat that warms a substance.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [substance, mass_grams, start_temp, end_temp]
              properties:
                substance: {type: string, description: The material.}
                mass_grams: {type: integer, description: Its mass in grams.}
                start_temp: {type: integer, description: The starting temperature in Celsius.}
                end_temp: {type: integer, description: The final temperature in Celsius.}
      responses: {"204": {description: Done.}}
  /lens_image_distance:
    post:
      operationId: lens_image_distance
      summary: Find where a thin lens forms an image.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [focal_length, object_distance]
              properties:
                focal_length: {type: integer, description: The focal length in cm.}
                object_distance: {type: integer, description: The object's distance in cm.}
      responses: {"204": {description: Done.}}
  /coulomb_force:
    post:
      operationId: coulomb_force
      summary: Compute the force between two electric charges.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [q1, q2, separation]
              properties:
                q1: {type: number, description: The first charge in coulombs.}
                q2: {type: number, description: The second charge in coulombs.}
                separation: {type: number, description: The distance in meters.}
                medium: {type: string, default: vacuum, description: What lies between them.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /projectile_range:
    post:
      operationId: projectile_range
      summary: Compute how far a projectile flies.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [speed, angle]
              properties:
                speed: {type: integer, description: The launch speed in m/s.}
                angle: {type: integer, description: The launch angle in degrees.}
                launch_height: {type: integer, default: 0, description: The height of the launch in meters.}
      responses: {"204": {description: Done.}}
  /pendulum_top_speed:
    post:
      operationId: pendulum_top_speed
      summary: Compute a pendulum's speed at its lowest point.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length, release_angle]
              properties:
                length: {type: number, description: The length in meters.}
                release_angle: {type: integer, description: The angle of release in degrees.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
      responses: {"204": {description: Done.}}
  /impulse_of_force:
    post:
      operationId: impulse_of_force
      summary: Compute the impulse of a force.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [force, duration]
              properties:
                force: {type: number, description: The force in newtons.}
                duration: {type: number, description: 'How long it acts, in seconds.'}
                notation: {type: string, enum: [decimal, scientific, fraction], default: decimal, description: How the result is written.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
      responses: {"204": {description: Done.}}
  /centripetal_force:
    post:
      operationId: centripetal_force
      summary: Compute the force that keeps a body in a circle.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mass, speed, radius]
              properties:
                mass: {type: integer, description: The mass in kg.}
                speed: {type: integer, description: The speed in m/s.}
                radius: {type: integer, description: The circle's radius in meters.}
      responses: {"204": {description: Done.}}
  /projectile_flight_time:
    post:
      operationId: projectile_flight_time
      summary: Compute how long a projectile is in the air.
      tags: [physics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [speed, angle]
              properties:
                speed: {type: integer, description: The launch speed in m/s.}
                angle: {type: integer, description: The launch angle in degrees.}
      responses: {"204": {description: Done.}}
  /parallel_resistance:
    post:
      operationId: parallel_resistance
      summary: Combine resistors that are wired in parallel.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [resistors]
              properties:
                resistors: {type: array, items: {type: integer}, description: Each resistance in ohms.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /led_resistor:
    post:
      operationId: led_resistor
      summary: Choose the series resistor for an LED.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [supply_voltage, forward_voltage]
              properties:
                supply_voltage: {type: integer, description: The supply in volts.}
                forward_voltage: {type: number, description: The LED's voltage drop.}
                current_ma: {type: integer, default: 20, description: The current in milliamps.}
      responses: {"204": {description: Done.}}
  /battery_runtime:
    post:
      operationId: battery_runtime
      summary: Estimate how long a battery lasts.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [capacity_mah, load_ma]
              properties:
                capacity_mah: {type: integer, description: The capacity in mAh.}
                load_ma: {type: integer, description: The current drawn in mA.}
      responses: {"204": {description: Done.}}
  /rc_cutoff:
    post:
      operationId: rc_cutoff
      summary: Compute the cutoff frequency of an RC filter.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [resistance, capacitance]
              properties:
                resistance: {type: integer, description: In ohms.}
                capacitance: {type: number, description: In farads.}
      responses: {"204": {description: Done.}}
  /wire_gauge:
    post:
      operationId: wire_gauge
      summary: Recommend a wire size for a circuit.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amps, length_ft]
              properties:
                amps: {type: integer, description: The current.}
                length_ft: {type: integer, description: The run's length in feet.}
                material: {type: string, enum: [copper, aluminum], default: copper, description: The conductor.}
      responses: {"204": {description: Done.}}
  /find_datasheet:
    post:
      operationId: find_datasheet
      summary: Fetch the datasheet of a component.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [part_number]
              properties:
                part_number: {type: string, description: The maker's part number.}
                manufacturer: {type: string, description: The maker.}
      responses: {"204": {description: Done.}}
  /transformer_output:
    post:
      operationId: transformer_output
      summary: Compute a transformer's secondary voltage.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [primary_voltage, primary_turns, secondary_turns]
              properties:
                primary_voltage: {type: integer, description: The input voltage.}
                primary_turns: {type: integer, description: Turns on the primary.}
                secondary_turns: {type: integer, description: Turns on the secondary.}
      responses: {"204": {description: Done.}}
  /appliance_running_cost:
    post:
      operationId: appliance_running_cost
      summary: Work out what an appliance costs to run.
      tags: [electronics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [watts, hours_per_day]
              properties:
                watts: {type: integer, description: Its power.}
                hours_per_day: {type: integer, description: Daily use in hours.}
                price_per_kwh: {type: number, default: 0.15, description: The price of electricity.}
                notation: {type: string, enum: [decimal, scientific, fraction], default: decimal, description: How the result is written.}
      responses: {"204": {description: Done.}}
  /molar_mass:
    post:
      operationId: molar_mass
      summary: Give the molar mass of a compound.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [formula]
              properties:
                formula: {type: string, description: The chemical formula.}
                label: {type: string, description: A name for the result.}
      responses: {"204": {description: Done.}}
  /dilution_volume:
    post:
      operationId: dilution_volume
      summary: Work out how much stock solution a dilution needs.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stock_molarity, target_molarity, final_volume_ml]
              properties:
                stock_molarity: {type: number, description: The stock's concentration.}
                target_molarity: {type: number, description: The concentration wanted.}
                final_volume_ml: {type: integer, description: The volume wanted in mL.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
      responses: {"204": {description: Done.}}
  /element_property:
    post:
      operationId: element_property
      summary: Look up a property of a chemical element.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [element, property]
              properties:
                element: {type: string, description: The element's name.}
                property: {type: string, enum: [melting_point, boiling_point, density, atomic_number, electronegativity], description: The property.}
      responses: {"204": {description: Done.}}
  /solution_ph:
    post:
      operationId: solution_ph
      summary: Compute the pH of an acid solution.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [acid, concentration]
              properties:
                acid: {type: string, description: The acid.}
                concentration: {type: number, description: In moles per liter.}
                max_iterations: {type: integer, default: 100, description: The most steps to take.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /balance_reaction:
    post:
      operationId: balance_reaction
      summary: Balance a chemical equation.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reactants, products]
              properties:
                reactants: {type: array, items: {type: string}, description: The formulas on the left.}
                products: {type: array, items: {type: string}, description: The formulas on the right.}
                precision: {type: integer, default: 2, description: How many digits to round to.}
      responses: {"204": {description: Done.}}
  /half_life_remaining:
    post:
      operationId: half_life_remaining
      summary: Compute how much of an isotope is left.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [isotope, initial_grams, years]
              properties:
                isotope: {type: string, description: The isotope.}
                initial_grams: {type: integer, description: The starting mass.}
                years: {type: integer, description: The time that has passed.}
                unit_system: {type: string, enum: [SI, imperial], default: SI, description: The system of units.}
                tolerance: {type: number, default: 0.001, description: The error that is acceptable.}
      responses: {"204": {description: Done.}}
  /gas_volume:
    post:
      operationId: gas_volume
      summary: Compute the volume of an ideal gas.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [moles, temperature_k]
              properties:
                moles: {type: number, description: The amount of gas.}
                temperature_k: {type: integer, description: The temperature in kelvin.}
                pressure_atm: {type: number, default: 1, description: The pressure in atmospheres.}
      responses: {"204": {description: Done.}}
  /safety_sheet:
    post:
      operationId: safety_sheet
      summary: Get the hazards and handling rules of a chemical.
      tags: [chemistry]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [chemical]
              properties:
                chemical: {type: string, description: The chemical's name.}
                language: {type: string, default: en, description: A two-letter language code.}
      responses: {"204": {description: Done.}}
  /transcribe_dna:
    post:
      operationId: transcribe_dna
      summary: Turn a DNA sequence into messenger RNA.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sequence]
              properties:
                sequence: {type: string, description: The DNA bases.}
                reverse: {type: boolean, default: false, description: Read the reverse strand.}
      responses: {"204": {description: Done.}}
  /gene_summary:
    post:
      operationId: gene_summary
      summary: Describe what a gene does.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [symbol]
              properties:
                symbol: {type: string, description: The gene's symbol.}
                species: {type: string, default: human, description: The organism.}
      responses: {"204": {description: Done.}}
  /species_status:
    post:
      operationId: species_status
      summary: Give the conservation status of a species.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [species]
              properties:
                species: {type: string, description: The common name.}
                region: {type: string, description: A country to narrow it to.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /colony_size:
    post:
      operationId: colony_size
      summary: Project the size of a bacterial culture.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [initial_cells, doubling_minutes, hours]
              properties:
                initial_cells: {type: integer, description: The cells at the start.}
                doubling_minutes: {type: integer, description: The doubling time.}
                hours: {type: integer, description: How long it grows.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /animal_diet:
    post:
      operationId: animal_diet
      summary: Say what an animal eats.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [animal]
              properties:
                animal: {type: string, description: The animal.}
                detailed: {type: boolean, default: false, description: Give a long account.}
      responses: {"204": {description: Done.}}
  /bird_from_sighting:
    post:
      operationId: bird_from_sighting
      summary: Suggest birds that fit a sighting.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [color, habitat]
              properties:
                color: {type: string, description: The main colour.}
                habitat: {type: string, description: Where it was seen.}
                size: {type: string, enum: [small, medium, large], description: How big it was.}
      responses: {"204": {description: Done.}}
  /organelle_role:
    post:
      operationId: organelle_role
      summary: Explain the job of a part of the cell.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [organelle]
              properties:
                organelle: {type: string, description: The part.}
                cell_type: {type: string, description: The kind of cell.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /offspring_odds:
    post:
      operationId: offspring_odds
      summary: Give the chances of each genotype in a cross.
      tags: [biology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mother, father]
              properties:
                mother: {type: string, description: The mother's genotype.}
                father: {type: string, description: The father's genotype.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /moon_phase:
    post:
      operationId: moon_phase
      summary: Give the phase of the moon on a day.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date]
              properties:
                date: {type: string, description: The day as YYYY-MM-DD.}
                request_id: {type: string, description: An id for tracing.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /weight_on_planet:
    post:
      operationId: weight_on_planet
      summary: Compute what something weighs on another planet.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [earth_weight, planet]
              properties:
                earth_weight: {type: integer, description: The weight on Earth in kg.}
                planet: {type: string, description: The planet.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /next_eclipse:
    post:
      operationId: next_eclipse
      summary: Find the next eclipse that can be seen from a place.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location]
              properties:
                location: {type: string, description: The observer's city.}
                kind: {type: string, enum: [solar, lunar], default: solar, description: The kind of eclipse.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /star_facts:
    post:
      operationId: star_facts
      summary: Look up a star's distance, size and brightness.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [star_name]
              properties:
                star_name: {type: string, description: The star.}
                fields: {type: array, items: {type: string}, description: The facts to return.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /satellite_passes:
    post:
      operationId: satellite_passes
      summary: List when a satellite passes overhead.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [satellite, city]
              properties:
                satellite: {type: string, description: The satellite's name.}
                city: {type: string, description: Where the observer is.}
                days: {type: integer, default: 1, description: How many days ahead.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /telescope_magnification:
    post:
      operationId: telescope_magnification
      summary: Compute a telescope's magnification.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [telescope_focal_mm, eyepiece_mm]
              properties:
                telescope_focal_mm: {type: integer, description: The telescope's focal length.}
                eyepiece_mm: {type: integer, description: The eyepiece's focal length.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /orbital_period:
    post:
      operationId: orbital_period
      summary: Compute how long an orbit takes.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [altitude_km]
              properties:
                altitude_km: {type: integer, description: The height above the surface.}
                body: {type: string, default: Earth, description: The body that is orbited.}
                notes: {type: string, description: Anything else to pass on.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /rocket_launches:
    post:
      operationId: rocket_launches
      summary: List planned rocket launches.
      tags: [astronomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agency]
              properties:
                agency: {type: string, description: The agency or company.}
                limit: {type: integer, default: 5, description: How many to list.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /daily_water_need:
    post:
      operationId: daily_water_need
      summary: Estimate how much water a person should drink.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weight_kg]
              properties:
                weight_kg: {type: integer, description: Body weight in kilograms.}
                activity: {type: string, enum: [low, moderate, high], default: moderate, description: The level of activity.}
      responses: {"204": {description: Done.}}
  /resting_metabolism:
    post:
      operationId: resting_metabolism
      summary: Estimate the calories that a body burns at rest.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weight, height, age, sex]
              properties:
                weight: {type: integer, description: In kg.}
                height: {type: integer, description: In cm.}
                age: {type: integer, description: In years.}
                sex: {type: string, enum: [male, female], description: The person's sex.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /drug_interactions:
    post:
      operationId: drug_interactions
      summary: Check whether medicines are safe together.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [drugs]
              properties:
                drugs: {type: array, items: {type: string}, description: The medicines' names.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /book_doctor_visit:
    post:
      operationId: book_doctor_visit
      summary: Book an appointment with a doctor.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [specialty, city, date]
              properties:
                specialty: {type: string, description: The kind of doctor.}
                city: {type: string, description: 'The city, as ''City, State'' or ''City, Country''.'}
                date: {type: string, description: 'The day, in the format YYYY-MM-DD.'}
                time: {type: string, description: 'The time in 24-hour HH:MM.'}
      responses: {"204": {description: Done.}}
  /log_blood_pressure:
    post:
      operationId: log_blood_pressure
      summary: Record a blood pressure reading.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [systolic, diastolic]
              properties:
                systolic: {type: integer, description: The upper number.}
                diastolic: {type: integer, description: The lower number.}
                pulse: {type: integer, description: Beats per minute.}
      responses: {"204": {description: Done.}}
  /refill_prescription:
    post:
      operationId: refill_prescription
      summary: Ask a pharmacy to refill a prescription.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [medication, dose_mg]
              properties:
                medication: {type: string, description: The medicine.}
                dose_mg: {type: integer, description: The strength in milligrams.}
                pharmacy: {type: string, description: The pharmacy.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /getLabResults:
    post:
      operationId: getLabResults
      summary: Fetch a patient's laboratory results.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [patientId, test]
              properties:
                patientId: {type: string, description: The patient's identifier.}
                test: {type: string, description: The test.}
                status: {type: string, enum: [pending, final, amended], default: final, description: Only results in this state.}
      responses: {"204": {description: Done.}}
  /symptom_checker:
    post:
      operationId: symptom_checker
      summary: List possible causes of symptoms.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [symptoms]
              properties:
                symptoms: {type: array, items: {type: string}, description: What the person has.}
                duration_days: {type: integer, description: How long they have lasted.}
                page: {type: integer, default: 1, description: The page of results.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /due_date:
    post:
      operationId: due_date
      summary: Estimate when a baby is due.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [last_period]
              properties:
                last_period: {type: string, description: 'The first day of the last period, YYYY-MM-DD.'}
                cycle_days: {type: integer, default: 28, description: The usual length of the cycle.}
      responses: {"204": {description: Done.}}
  /record_sleep:
    post:
      operationId: record_sleep
      summary: Record a night's sleep.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hours, quality]
              properties:
                hours: {type: number, description: How long.}
                quality: {type: string, enum: [POOR, FAIR, GOOD], description: How it was.}
                woke_at_night: {type: boolean, default: false, description: Whether it was broken.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /heart_risk_score:
    post:
      operationId: heart_risk_score
      summary: Estimate the risk of heart disease.
      tags: [health]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [age, smoker, diabetic, exercises]
              properties:
                age: {type: integer, description: In years.}
                smoker: {type: boolean, description: Whether the person smokes.}
                diabetic: {type: boolean, description: Whether they are diabetic.}
                exercises: {type: boolean, description: Whether they are active.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /running_pace:
    post:
      operationId: running_pace
      summary: Compute the pace of a run.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [distance_km, minutes]
              properties:
                distance_km: {type: number, description: The distance in km.}
                minutes: {type: integer, description: The time taken.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /calories_burned:
    post:
      operationId: calories_burned
      summary: Estimate the calories that an exercise burns.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [exercise, duration]
              properties:
                exercise: {type: string, description: The activity.}
                duration: {type: integer, description: In minutes.}
                weight_lbs: {type: integer, description: Body weight in pounds.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /one_rep_max:
    post:
      operationId: one_rep_max
      summary: Estimate the heaviest single lift.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weight, reps]
              properties:
                weight: {type: integer, description: The weight lifted.}
                reps: {type: integer, description: The repetitions done.}
                lift: {type: string, description: The exercise.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /workout_plan:
    post:
      operationId: workout_plan
      summary: Build a weekly training plan.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [goal, days_per_week]
              properties:
                goal: {type: string, enum: [strength, endurance, weight_loss, flexibility], description: What to train for.}
                days_per_week: {type: integer, description: Training days.}
                equipment: {type: array, items: {type: string}, description: What is at hand.}
      responses: {"204": {description: Done.}}
  /find_gym_class:
    post:
      operationId: find_gym_class
      summary: Find a fitness class nearby.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [class_type, location]
              properties:
                class_type: {type: string, description: The kind of class.}
                location: {type: string, description: The city.}
                weekday: {type: string, description: The day of the week.}
      responses: {"204": {description: Done.}}
  /heart_rate_zones:
    post:
      operationId: heart_rate_zones
      summary: Give the heart rate zones for training.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [age]
              properties:
                age: {type: integer, description: The athlete's age.}
                resting_rate: {type: integer, default: 60, description: The resting heart rate.}
      responses: {"204": {description: Done.}}
  /step_count:
    post:
      operationId: step_count
      summary: Get the steps that a user took on a day.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user_id, date]
              properties:
                user_id: {type: integer, description: The user's id.}
                date: {type: string, description: The day (YYYY-MM-DD).}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /hiking_trails:
    post:
      operationId: hiking_trails
      summary: Find hiking trails.
      tags: [fitness]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [area]
              properties:
                area: {type: string, description: The park or area.}
                difficulty: {type: string, enum: [easy, moderate, hard], description: How demanding.}
                max_miles: {type: integer, description: The longest length.}
                dog_friendly: {type: boolean, default: false, description: Only trails that allow dogs.}
      responses: {"204": {description: Done.}}
  /recipes_by_ingredients:
    post:
      operationId: recipes_by_ingredients
      summary: Find recipes that use some ingredients.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ingredients]
              properties:
                ingredients: {type: array, items: {type: string}, description: What is in the kitchen.}
                diet: {type: string, description: A diet to keep to.}
                max_minutes: {type: integer, description: The longest cooking time.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /scale_recipe:
    post:
      operationId: scale_recipe
      summary: Scale a recipe to another number of servings.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recipe, servings]
              properties:
                recipe: {type: string, description: The dish.}
                servings: {type: integer, description: The servings wanted.}
      responses: {"204": {description: Done.}}
  /kitchen_convert:
    post:
      operationId: kitchen_convert
      summary: Convert between kitchen measures.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [quantity, from_unit, to_unit]
              properties:
                quantity: {type: integer, description: The amount.}
                from_unit: {type: string, description: The measure given.}
                to_unit: {type: string, description: The measure wanted.}
                ingredient: {type: string, description: What is measured.}
      responses: {"204": {description: Done.}}
  /roasting_time:
    post:
      operationId: roasting_time
      summary: Say how long to roast a joint of meat.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [meat, weight_kg]
              properties:
                meat: {type: string, description: The meat.}
                weight_kg: {type: number, description: Its weight.}
                doneness: {type: string, enum: [rare, medium, well_done], default: medium, description: How far to cook it.}
      responses: {"204": {description: Done.}}
  /substitute_for:
    post:
      operationId: substitute_for
      summary: Suggest a replacement for an ingredient.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ingredient]
              properties:
                ingredient: {type: string, description: What is missing.}
                dish: {type: string, description: What is being made.}
      responses: {"204": {description: Done.}}
  /wine_pairing:
    post:
      operationId: wine_pairing
      summary: Suggest a wine for a dish.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dish]
              properties:
                dish: {type: string, description: The food.}
                max_price: {type: integer, description: The most to pay for a bottle.}
                color: {type: string, enum: [red, white, rose], description: The colour of wine.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /food_nutrients:
    post:
      operationId: food_nutrients
      summary: Give the nutrients in a food.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [food]
              properties:
                food: {type: string, description: The food.}
                grams: {type: integer, default: 100, description: The portion.}
                nutrients: {type: array, items: {type: string}, description: Which to report.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /meal_plan:
    post:
      operationId: meal_plan
      summary: Plan meals for several days.
      tags: [cooking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [days, calories_per_day]
              properties:
                days: {type: integer, description: How many days.}
                calories_per_day: {type: integer, description: The daily energy target.}
                exclude: {type: array, items: {type: string}, description: Foods to leave out.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /reserve_table:
    post:
      operationId: reserve_table
      summary: Reserve a table at a restaurant.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurant, party_size, time]
              properties:
                restaurant: {type: string, description: The restaurant's name.}
                party_size: {type: integer, description: The number of diners.}
                time: {type: string, description: 'The time, as HH:MM in 24 hours.'}
                date: {type: string, description: The date as YYYY-MM-DD.}
      responses: {"204": {description: Done.}}
  /places_to_eat:
    post:
      operationId: places_to_eat
      summary: Search for restaurants.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cuisine, location]
              properties:
                cuisine: {type: string, description: The style of food.}
                location: {type: string, description: 'The city with its state or country, e.g. ''Austin, TX''.'}
                price_range: {type: string, enum: [cheap, moderate, expensive], description: The price level.}
                min_rating: {type: number, description: The lowest rating out of 5.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /order_delivery:
    post:
      operationId: order_delivery
      summary: Order food for delivery.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurant, items, address]
              properties:
                restaurant: {type: string, description: Where to order from.}
                items: {type: array, items: {type: string}, description: The dishes.}
                address: {type: string, description: Where to deliver.}
      responses: {"204": {description: Done.}}
  /split_bill:
    post:
      operationId: split_bill
      summary: Divide a bill among diners.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [total, people]
              properties:
                total: {type: number, description: The bill.}
                people: {type: integer, description: How many share it.}
                tip_percent: {type: integer, default: 0, description: 'The tip to add, in percent.'}
      responses: {"204": {description: Done.}}
  /customise_coffee:
    post:
      operationId: customise_coffee
      summary: Order a coffee as the customer likes it.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [drink, options]
              properties:
                drink: {type: string, description: The drink.}
                options:
                  type: object
                  required: [size]
                  properties:
                    size: {type: string, enum: [small, medium, large], description: The cup.}
                    milk: {type: string, enum: [whole, oat, soy, almond], description: The milk.}
                    iced: {type: boolean, description: Served over ice.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /get_menu:
    post:
      operationId: get_menu
      summary: Show a restaurant's menu.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurant_name]
              properties:
                restaurant_name: {type: string, description: The restaurant.}
                meal: {type: string, enum: [breakfast, lunch, dinner], description: The meal.}
      responses: {"204": {description: Done.}}
  /post_review:
    post:
      operationId: post_review
      summary: Post a review of a restaurant.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [place, stars]
              properties:
                place: {type: string, description: The restaurant.}
                stars: {type: integer, description: The rating.}
                comment: {type: string, description: The review's text.}
      responses: {"204": {description: Done.}}
  /hygiene_rating:
    post:
      operationId: hygiene_rating
      summary: Look up a restaurant's last health inspection.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, city]
              properties:
                name: {type: string, description: The restaurant.}
                city: {type: string, description: Its city.}
      responses: {"204": {description: Done.}}
  /reservar_mesa:
    post:
      operationId: reservar_mesa
      summary: Reserva una mesa en un restaurante.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurante, personas]
              properties:
                restaurante: {type: string, description: El nombre del restaurante.}
                personas: {type: integer, description: El número de comensales.}
                terraza: {type: boolean, default: false, description: Si es al aire libre.}
      responses: {"204": {description: Done.}}
  /food_trucks_nearby:
    post:
      operationId: food_trucks_nearby
      summary: Find food trucks.
      tags: [dining]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, diets]
              properties:
                city: {type: string, description: The city.}
                diets: {type: array, items: {type: string, enum: [Vegan, Halal, Kosher, Gluten-free]}, description: Diets that they must serve.}
                open_now: {type: boolean, default: false, description: Only those that are serving.}
      responses: {"204": {description: Done.}}
  /search_catalog:
    post:
      operationId: search_catalog
      summary: Search a shop's products.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query: {type: string, description: What to look for.}
                max_price: {type: integer, description: The highest price.}
                color: {type: string, description: The colour.}
                sort_by: {type: string, enum: [price, rating, newest, relevance], default: relevance, description: The order of results.}
      responses: {"204": {description: Done.}}
  /add_to_basket:
    post:
      operationId: add_to_basket
      summary: Put a product in the shopping basket.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sku]
              properties:
                sku: {type: string, description: The product's code.}
                quantity: {type: integer, default: 1, description: How many.}
                size: {type: string, enum: [S, M, L, XL], description: The size.}
      responses: {"204": {description: Done.}}
  /track_parcel:
    post:
      operationId: track_parcel
      summary: Say where a parcel is.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tracking_number]
              properties:
                tracking_number: {type: string, description: The tracking number.}
                carrier: {type: string, description: The carrier.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /start_return:
    post:
      operationId: start_return
      summary: Begin the return of a purchase.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_id, reason]
              properties:
                order_id: {type: integer, description: The order's number.}
                reason: {type: string, enum: [damaged, wrong_size, not_needed, late], description: Why it goes back.}
                refund_to: {type: string, enum: [card, store_credit], default: card, description: Where the refund goes.}
      responses: {"204": {description: Done.}}
  /compare_prices:
    post:
      operationId: compare_prices
      summary: Compare a product's price across shops.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [product, stores]
              properties:
                product: {type: string, description: The product.}
                stores: {type: array, items: {type: string}, description: The shops to compare.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /sale_price:
    post:
      operationId: sale_price
      summary: Compute a price after a discount.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [price, discount]
              properties:
                price: {type: number, description: The full price.}
                discount: {type: integer, description: The discount in percent.}
      responses: {"204": {description: Done.}}
  /store_hours:
    post:
      operationId: store_hours
      summary: Give a shop's opening hours.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [store, city]
              properties:
                store: {type: string, description: The shop.}
                city: {type: string, description: Its city.}
                day: {type: string, description: The day of the week.}
      responses: {"204": {description: Done.}}
  /check_stock:
    post:
      operationId: check_stock
      summary: Check whether a shop has a product.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item, store_id]
              properties:
                item: {type: string, description: The product.}
                store_id: {type: integer, description: The branch's number.}
      responses: {"204": {description: Done.}}
  /apply_coupon:
    post:
      operationId: apply_coupon
      summary: Apply a discount code to a basket.
      tags: [shopping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cart_id, coupon]
              properties:
                cart_id: {type: string, description: The basket.}
                coupon: {type: string, description: The code.}
      responses: {"204": {description: Done.}}
  /play_track:
    post:
      operationId: play_track
      summary: Play a song.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: The song's title.}
                artist: {type: string, description: The performer.}
                device: {type: string, description: Where to play it.}
      responses: {"204": {description: Done.}}
  /artist_albums:
    post:
      operationId: artist_albums
      summary: List an artist's albums.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [artist]
              properties:
                artist: {type: string, description: The artist.}
                since_year: {type: integer, description: Only albums from this year on.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /transpose_chords:
    post:
      operationId: transpose_chords
      summary: Move chords to another key.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [chords, semitones]
              properties:
                chords: {type: array, items: {type: string}, description: The chords.}
                semitones: {type: integer, description: How far up to move them.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /notes_in_scale:
    post:
      operationId: notes_in_scale
      summary: List the notes of a scale.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [root]
              properties:
                root: {type: string, description: The first note.}
                mode: {type: string, enum: [major, minor, dorian, pentatonic], default: major, description: The kind of scale.}
      responses: {"204": {description: Done.}}
  /gig_tickets:
    post:
      operationId: gig_tickets
      summary: Find tickets for a concert.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [performer, city]
              properties:
                performer: {type: string, description: Who is playing.}
                city: {type: string, description: The city.}
                tickets: {type: integer, default: 1, description: How many tickets.}
      responses: {"204": {description: Done.}}
  /build_playlist:
    post:
      operationId: build_playlist
      summary: Make a playlist.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [genre, length_minutes]
              properties:
                genre: {type: string, description: The style of music.}
                length_minutes: {type: integer, description: How long it lasts.}
                name: {type: string, description: Its title.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /metronome_start:
    post:
      operationId: metronome_start
      summary: Start a metronome.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bpm]
              properties:
                bpm: {type: integer, description: Beats per minute.}
                beats_per_bar: {type: integer, default: 4, description: The beats in a bar.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /song_lyrics:
    post:
      operationId: song_lyrics
      summary: Fetch the words of a song.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [song, singer]
              properties:
                song: {type: string, description: The title.}
                singer: {type: string, description: Who sings it.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /guitar_price:
    post:
      operationId: guitar_price
      summary: Estimate the price of a used instrument.
      tags: [music]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [brand, model]
              properties:
                brand: {type: string, description: The maker.}
                model: {type: string, description: The model.}
                condition: {type: string, enum: [mint, good, worn], default: good, description: Its state.}
                notes: {type: string, description: Anything else to pass on.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /cinema_showtimes:
    post:
      operationId: cinema_showtimes
      summary: List when a film is showing.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [movie, location]
              properties:
                movie: {type: string, description: The film's title.}
                location: {type: string, description: 'The city, in the form ''City, State'' or ''City, Country''.'}
                date: {type: string, description: 'The day, YYYY-MM-DD.'}
                format: {type: string, enum: [standard, 3d, imax], default: standard, description: The screening's format.}
      responses: {"204": {description: Done.}}
  /film_cast:
    post:
      operationId: film_cast
      summary: List the actors in a film.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: The film.}
                year: {type: integer, description: The year of release.}
      responses: {"204": {description: Done.}}
  /recommend_shows:
    post:
      operationId: recommend_shows
      summary: Recommend series to watch.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [genre]
              properties:
                genre: {type: string, description: The genre.}
                service: {type: string, description: The streaming service.}
                count: {type: integer, default: 5, description: How many.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /box_office:
    post:
      operationId: box_office
      summary: Report what a film earned.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [film]
              properties:
                film: {type: string, description: The title.}
                market: {type: string, enum: [domestic, international, worldwide], default: worldwide, description: The market.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /director_filmography:
    post:
      operationId: director_filmography
      summary: List the films of a director.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [director]
              properties:
                director: {type: string, description: The director.}
                min_rating: {type: number, description: The lowest rating.}
      responses: {"204": {description: Done.}}
  /fetch_subtitles:
    post:
      operationId: fetch_subtitles
      summary: Download subtitles for a film.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, lang]
              properties:
                title: {type: string, description: The film.}
                lang: {type: string, description: The ISO 639-1 code of the language.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /episode_summary:
    post:
      operationId: episode_summary
      summary: Summarise an episode of a series.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [series, season, episode]
              properties:
                series: {type: string, description: The series.}
                season: {type: integer, description: The season.}
                episode: {type: integer, description: The episode.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /theatre_seats:
    post:
      operationId: theatre_seats
      summary: Book seats for a play.
      tags: [film]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [play, seats]
              properties:
                play: {type: string, description: The production.}
                seats: {type: integer, description: The number of seats.}
                section: {type: string, enum: [stalls, circle, balcony], description: Where to sit.}
      responses: {"204": {description: Done.}}
  /league_table:
    post:
      operationId: league_table
      summary: Get the standings of a league.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [league]
              properties:
                league: {type: string, description: The league.}
                season: {type: integer, description: The year in which the season began.}
      responses: {"204": {description: Done.}}
  /head_to_head:
    post:
      operationId: head_to_head
      summary: Give the past results between two teams.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [team_a, team_b]
              properties:
                team_a: {type: string, description: One team.}
                team_b: {type: string, description: The other team.}
                last: {type: integer, default: 5, description: How many games.}
      responses: {"204": {description: Done.}}
  /athlete_numbers:
    post:
      operationId: athlete_numbers
      summary: Get a player's statistics.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [player]
              properties:
                player: {type: string, description: The player's full name.}
                stats: {type: array, items: {type: string}, description: Which figures.}
                year: {type: integer, description: The season.}
      responses: {"204": {description: Done.}}
  /upcoming_fixtures:
    post:
      operationId: upcoming_fixtures
      summary: List a team's next games.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [team]
              properties:
                team: {type: string, description: The team.}
                count: {type: integer, default: 3, description: How many games.}
                home_only: {type: boolean, default: false, description: Leave out away games.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /medal_count:
    post:
      operationId: medal_count
      summary: Count a country's Olympic medals.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, year]
              properties:
                country: {type: string, description: The country.}
                year: {type: integer, enum: [1996, 2000, 2004, 2008, 2012, 2016], description: The year of the games.}
                medal: {type: string, enum: [gold, silver, bronze], description: Only this medal.}
      responses: {"204": {description: Done.}}
  /book_court:
    post:
      operationId: book_court
      summary: Book a court at a sports centre.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sport, start_time]
              properties:
                sport: {type: string, enum: [tennis, squash, badminton, padel], description: The sport.}
                start_time: {type: string, description: 'The start, HH:MM.'}
                hours: {type: integer, default: 1, description: How long.}
      responses: {"204": {description: Done.}}
  /golf_handicap:
    post:
      operationId: golf_handicap
      summary: Compute a golf handicap.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [scores, course_rating]
              properties:
                scores: {type: array, items: {type: integer}, description: Recent round scores.}
                course_rating: {type: number, description: The course's rating.}
      responses: {"204": {description: Done.}}
  /world_record:
    post:
      operationId: world_record
      summary: Look up the world record in an event.
      tags: [sport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [event, category]
              properties:
                event: {type: string, description: The event.}
                category: {type: string, enum: [men, women], description: The category.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /chess_opening_lookup:
    post:
      operationId: chess_opening_lookup
      summary: Name the chess opening that some moves lead to.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [moves]
              properties:
                moves: {type: array, items: {type: string}, description: The moves in order.}
      responses: {"204": {description: Done.}}
  /game_reviews:
    post:
      operationId: game_reviews
      summary: Get the review score of a video game.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: {type: string, description: The game's title.}
                platform: {type: string, description: The platform.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /player_achievements:
    post:
      operationId: player_achievements
      summary: List what a player has unlocked in a game.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gamertag, game_title]
              properties:
                gamertag: {type: string, description: The player's name.}
                game_title: {type: string, description: The game.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /board_games_for:
    post:
      operationId: board_games_for
      summary: Suggest board games for a group.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [players]
              properties:
                players: {type: integer, description: The number of players.}
                max_minutes: {type: integer, description: The longest playing time.}
                style: {type: string, enum: [strategy, party, cooperative, trivia], description: The kind of game.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /deal_cards:
    post:
      operationId: deal_cards
      summary: Shuffle a deck and deal hands.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hands, cards_each]
              properties:
                hands: {type: integer, description: The number of hands.}
                cards_each: {type: integer, description: The cards in a hand.}
                jokers: {type: boolean, default: false, description: Include the jokers.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /create_character:
    post:
      operationId: create_character
      summary: Create a character for a role-playing game.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, race, character_class]
              properties:
                name: {type: string, description: The character's name.}
                race: {type: string, description: The race.}
                character_class: {type: string, description: The class.}
                level: {type: integer, default: 1, description: The starting level.}
      responses: {"204": {description: Done.}}
  /word_unscramble:
    post:
      operationId: word_unscramble
      summary: Find the words that some letters make.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [letters]
              properties:
                letters: {type: string, description: The letters.}
                min_length: {type: integer, default: 3, description: The shortest word.}
      responses: {"204": {description: Done.}}
  /server_ping:
    post:
      operationId: server_ping
      summary: Check the state of a game's servers.
      tags: [games]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game, region]
              properties:
                game: {type: string, description: The game.}
                region: {type: string, enum: [na, eu, asia, oce], description: The server region.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /library_search:
    post:
      operationId: library_search
      summary: Search a library's catalogue.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: The book's title.}
                branch: {type: string, description: The branch.}
                format: {type: string, enum: [print, ebook, audiobook], description: The format.}
      responses: {"204": {description: Done.}}
  /renew_loan:
    post:
      operationId: renew_loan
      summary: Extend the loan of a library book.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [card_number, barcode]
              properties:
                card_number: {type: string, description: The reader's card.}
                barcode: {type: string, description: The book's barcode.}
                weeks: {type: integer, default: 2, description: How much longer.}
      responses: {"204": {description: Done.}}
  /books_by_author:
    post:
      operationId: books_by_author
      summary: List an author's books.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [author]
              properties:
                author: {type: string, description: The author.}
                limit: {type: integer, default: 10, description: The most to list.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /format_citation:
    post:
      operationId: format_citation
      summary: Write a citation for a book.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, author, year]
              properties:
                title: {type: string, description: The title.}
                author: {type: string, description: The author.}
                year: {type: integer, description: The year of publication.}
                style: {type: string, enum: [APA, MLA, Chicago], default: APA, description: The citation style.}
      responses: {"204": {description: Done.}}
  /reading_time:
    post:
      operationId: reading_time
      summary: Estimate how long a book takes to read.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pages]
              properties:
                pages: {type: integer, description: The number of pages.}
                pages_per_hour: {type: integer, default: 40, description: The reading speed.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /find_papers:
    post:
      operationId: find_papers
      summary: Search for research papers.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic]
              properties:
                topic: {type: string, description: The subject.}
                from_year: {type: integer, description: The earliest year.}
                open_access: {type: boolean, default: false, description: Only free papers.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /poem_finder:
    post:
      operationId: poem_finder
      summary: Find poems on a theme.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [theme]
              properties:
                theme: {type: string, description: The theme.}
                poet: {type: string, description: The poet.}
      responses: {"204": {description: Done.}}
  /isbn_details:
    post:
      operationId: isbn_details
      summary: Look up a book by its ISBN.
      tags: [books]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [isbn]
              properties:
                isbn: {type: string, description: The ISBN.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /translate_phrase:
    post:
      operationId: translate_phrase
      summary: Translate a text.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text, target_language]
              properties:
                text: {type: string, description: What to translate.}
                target_language: {type: string, description: The language to translate into.}
                formal: {type: boolean, default: false, description: Use the polite register.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /define_word:
    post:
      operationId: define_word
      summary: Give the meaning of a word.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [word]
              properties:
                word: {type: string, description: The word.}
                with_examples: {type: boolean, default: false, description: Add examples of use.}
      responses: {"204": {description: Done.}}
  /find_synonyms:
    post:
      operationId: find_synonyms
      summary: List words of like meaning.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [word]
              properties:
                word: {type: string, description: The word.}
                max_results: {type: integer, default: 10, description: How many.}
      responses: {"204": {description: Done.}}
  /conjugate_verb:
    post:
      operationId: conjugate_verb
      summary: Conjugate a verb.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [verb, tense]
              properties:
                verb: {type: string, description: The infinitive.}
                tense: {type: string, enum: [present, past, future, conditional], description: The tense.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /check_grammar:
    post:
      operationId: check_grammar
      summary: Find mistakes in a sentence.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, description: The sentence.}
                dialect: {type: string, enum: [US, UK], default: US, description: The variety of English.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /sentiment_of:
    post:
      operationId: sentiment_of
      summary: Say whether a text is positive or negative.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, description: The text.}
                language: {type: string, default: en, description: The text's language code.}
      responses: {"204": {description: Done.}}
  /speak_text:
    post:
      operationId: speak_text
      summary: Read a text aloud.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, description: What to say.}
                voice: {type: string, enum: [male, female], default: female, description: The voice.}
                speed: {type: number, default: 1.0, description: The rate of speech.}
      responses: {"204": {description: Done.}}
  /rhymes_with:
    post:
      operationId: rhymes_with
      summary: List words that rhyme.
      tags: [language]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [word]
              properties:
                word: {type: string, description: The word.}
                syllables: {type: integer, description: Only rhymes of this length.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /ruler_in_year:
    post:
      operationId: ruler_in_year
      summary: Say who ruled a country in a year.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, year]
              properties:
                country: {type: string, description: The country.}
                year: {type: integer, description: The year.}
      responses: {"204": {description: Done.}}
  /battle_summary:
    post:
      operationId: battle_summary
      summary: Describe a battle.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [battle]
              properties:
                battle: {type: string, description: The battle's name.}
                details: {type: array, items: {type: string}, description: What to include.}
      responses: {"204": {description: Done.}}
  /on_this_day:
    post:
      operationId: on_this_day
      summary: List what happened on a day of the year.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [month, day]
              properties:
                month: {type: integer, enum: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], description: The month's number.}
                day: {type: integer, description: The day of the month.}
      responses: {"204": {description: Done.}}
  /person_biography:
    post:
      operationId: person_biography
      summary: Get the life story of a historical figure.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, description: The person's name.}
                length: {type: string, enum: [short, long], default: short, description: How much to tell.}
      responses: {"204": {description: Done.}}
  /who_invented:
    post:
      operationId: who_invented
      summary: Say who invented something, and when.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [invention]
              properties:
                invention: {type: string, description: The invention.}
      responses: {"204": {description: Done.}}
  /old_money_value:
    post:
      operationId: old_money_value
      summary: Say what an old sum is worth today.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount, year]
              properties:
                amount: {type: integer, description: The sum at the time.}
                year: {type: integer, description: The year.}
                currency: {type: string, default: USD, description: The currency's code.}
      responses: {"204": {description: Done.}}
  /empire_extent:
    post:
      operationId: empire_extent
      summary: Describe an empire's territory at a time.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [empire, century]
              properties:
                empire: {type: string, description: The empire.}
                century: {type: integer, description: The century.}
      responses: {"204": {description: Done.}}
  /census_lookup:
    post:
      operationId: census_lookup
      summary: Search old census records for a person.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [surname, census_year]
              properties:
                surname: {type: string, description: The family name.}
                census_year: {type: integer, enum: [1881, 1901, 1911, 1920, 1940], description: The census.}
                county: {type: string, description: Where they lived.}
      responses: {"204": {description: Done.}}
  /religion_overview:
    post:
      operationId: religion_overview
      summary: Describe the origins and beliefs of a religion.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [religion]
              properties:
                religion: {type: string, description: The religion.}
                aspect: {type: string, enum: [origins, beliefs, festivals, texts], description: What to focus on.}
                source: {type: string, description: The provider to ask. Any by default.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /treaty_terms:
    post:
      operationId: treaty_terms
      summary: Describe what a treaty agreed.
      tags: [history]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [treaty]
              properties:
                treaty: {type: string, description: The treaty.}
                with_signatories: {type: boolean, default: false, description: List who signed.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /artwork_details:
    post:
      operationId: artwork_details
      summary: Look up a painting or sculpture.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: The work's title.}
                artist: {type: string, description: Who made it.}
                request_id: {type: string, description: An id for tracing.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /current_exhibitions:
    post:
      operationId: current_exhibitions
      summary: List what a museum is showing.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [museum]
              properties:
                museum: {type: string, description: The museum.}
                month: {type: string, description: The month.}
      responses: {"204": {description: Done.}}
  /mix_colors:
    post:
      operationId: mix_colors
      summary: Say what colour two paints make.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [color1, color2]
              properties:
                color1: {type: string, description: The first colour.}
                color2: {type: string, description: The second colour.}
                ratio: {type: number, default: 0.5, description: The share of the first.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /commission_portrait:
    post:
      operationId: commission_portrait
      summary: Order a painting from an artist.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject, medium]
              properties:
                subject: {type: string, description: What to paint.}
                medium: {type: string, enum: [oil, watercolor, charcoal, acrylic], description: The medium.}
                width_in: {type: integer, description: The width in inches.}
                height_in: {type: integer, description: The height in inches.}
      responses: {"204": {description: Done.}}
  /generate_picture:
    post:
      operationId: generate_picture
      summary: Draw a picture from a description.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prompt]
              properties:
                prompt: {type: string, description: What the picture shows.}
                style: {type: string, enum: [photo, sketch, cartoon, oil_painting], description: The look.}
                count: {type: integer, default: 1, description: How many versions.}
      responses: {"204": {description: Done.}}
  /auction_results:
    post:
      operationId: auction_results
      summary: List what an artist's works have sold for.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [artist]
              properties:
                artist: {type: string, description: The artist.}
                min_price: {type: integer, description: The lowest price to list.}
      responses: {"204": {description: Done.}}
  /hex_to_rgb:
    post:
      operationId: hex_to_rgb
      summary: Convert a hex colour to red, green and blue.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hex_code]
              properties:
                hex_code: {type: string, description: 'The colour, with its #.'}
                updated_since: {type: integer, description: Only what has changed since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /museum_admission:
    post:
      operationId: museum_admission
      summary: Buy tickets for a museum.
      tags: [art]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [museum, adults]
              properties:
                museum: {type: string, description: The museum.}
                adults: {type: integer, description: Adult tickets.}
                children: {type: integer, default: 0, description: Child tickets.}
      responses: {"204": {description: Done.}}
  /court_case_lookup:
    post:
      operationId: court_case_lookup
      summary: Fetch a court case by its docket number.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [docket, court]
              properties:
                docket: {type: string, description: The docket number.}
                court: {type: string, description: The court.}
                full_text: {type: boolean, default: false, description: Return the whole opinion.}
      responses: {"204": {description: Done.}}
  /find_attorney:
    post:
      operationId: find_attorney
      summary: Find a lawyer.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [practice_area, city]
              properties:
                practice_area: {type: string, description: The field of law.}
                city: {type: string, description: The city.}
                max_hourly_fee: {type: integer, description: The highest fee.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /limitation_period:
    post:
      operationId: limitation_period
      summary: Say how long one has to sue.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [claim_type, state]
              properties:
                claim_type: {type: string, description: The kind of claim.}
                state: {type: string, description: The US state.}
      responses: {"204": {description: Done.}}
  /trademark_search:
    post:
      operationId: trademark_search
      summary: Check whether a name is trademarked.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mark]
              properties:
                mark: {type: string, description: The name.}
                country: {type: string, default: US, description: A two-letter country code.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /lawsuits_involving:
    post:
      operationId: lawsuits_involving
      summary: List lawsuits that involve a company.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [company, year]
              properties:
                company: {type: string, description: The company.}
                year: {type: integer, description: The year of filing.}
                status: {type: string, enum: [open, settled, dismissed], description: The state of the case.}
      responses: {"204": {description: Done.}}
  /offence_penalty:
    post:
      operationId: offence_penalty
      summary: Give the penalty for an offence.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [offence, jurisdiction]
              properties:
                offence: {type: string, description: The offence.}
                jurisdiction: {type: string, description: Where it happened.}
                source: {type: string, description: The provider to ask. Any by default.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /draft_contract:
    post:
      operationId: draft_contract
      summary: Draft an agreement between two parties.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind, party_a, party_b]
              properties:
                kind: {type: string, enum: [nda, lease, employment], description: The kind of agreement.}
                party_a: {type: string, description: The first party.}
                party_b: {type: string, description: The second party.}
                term_months: {type: integer, description: How long it runs.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /crime_figures:
    post:
      operationId: crime_figures
      summary: Get the crime statistics of a city.
      tags: [law]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, year]
              properties:
                city: {type: string, description: The city.}
                year: {type: integer, description: The year.}
                crime_type: {type: string, description: Only this crime.}
      responses: {"204": {description: Done.}}
  /homes_for_sale:
    post:
      operationId: homes_for_sale
      summary: Search for homes that are for sale.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location, bedrooms]
              properties:
                location: {type: string, description: 'The city and state or country, like ''Denver, CO''.'}
                bedrooms: {type: integer, description: The number of bedrooms.}
                max_price: {type: integer, description: The highest price.}
                property_type: {type: string, enum: [house, condo, townhouse], description: The kind of home.}
      responses: {"204": {description: Done.}}
  /value_my_home:
    post:
      operationId: value_my_home
      summary: Estimate what a home is worth.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address, square_feet]
              properties:
                address: {type: string, description: The street address.}
                square_feet: {type: integer, description: The floor area.}
                year_built: {type: integer, description: When it was built.}
      responses: {"204": {description: Done.}}
  /average_rent:
    post:
      operationId: average_rent
      summary: Give the usual rent in a city.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city]
              properties:
                city: {type: string, description: The city.}
                unit_type: {type: string, enum: [studio, one_bedroom, two_bedroom], default: one_bedroom, description: The size of home.}
      responses: {"204": {description: Done.}}
  /paint_needed:
    post:
      operationId: paint_needed
      summary: Work out how much paint a wall takes.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wall]
              properties:
                wall:
                  type: object
                  required: [width, height]
                  properties:
                    width: {type: integer, description: The width in feet.}
                    height: {type: integer, description: The height in feet.}
                coats: {type: integer, default: 2, description: The number of coats.}
      responses: {"204": {description: Done.}}
  /hire_tradesperson:
    post:
      operationId: hire_tradesperson
      summary: Find someone to do a job in the home.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trade, zip]
              properties:
                trade: {type: string, description: The trade.}
                zip: {type: string, description: The postal code.}
                urgent: {type: boolean, default: false, description: Whether it is an emergency.}
      responses: {"204": {description: Done.}}
  /schedule_viewing:
    post:
      operationId: schedule_viewing
      summary: Arrange to see a property.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [listing_id, date, visitor_name]
              properties:
                listing_id: {type: string, description: The listing.}
                date: {type: string, description: 'The day, formatted YYYY-MM-DD.'}
                visitor_name: {type: string, description: Who is coming.}
      responses: {"204": {description: Done.}}
  /moving_quote:
    post:
      operationId: moving_quote
      summary: Estimate the cost of moving house.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_city, to_city, rooms]
              properties:
                from_city: {type: string, description: The old city.}
                to_city: {type: string, description: The new city.}
                rooms: {type: integer, description: The rooms to move.}
      responses: {"204": {description: Done.}}
  /property_tax:
    post:
      operationId: property_tax
      summary: Compute the yearly tax on a home.
      tags: [property]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [assessed_value, state]
              properties:
                assessed_value: {type: integer, description: The assessed value.}
                state: {type: string, description: The state.}
                notes: {type: string, description: Anything else to pass on.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /set_thermostat:
    post:
      operationId: set_thermostat
      summary: Set the temperature of a room.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, temperature]
              properties:
                room: {type: string, description: The room.}
                temperature: {type: integer, description: The temperature in Celsius.}
                mode: {type: string, enum: [heat, cool, auto], default: auto, description: The mode.}
      responses: {"204": {description: Done.}}
  /dim_lights:
    post:
      operationId: dim_lights
      summary: Change the lights of a room.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, brightness]
              properties:
                room: {type: string, description: The room.}
                brightness: {type: integer, description: The brightness in percent.}
                color: {type: string, description: The colour of the light.}
      responses: {"204": {description: Done.}}
  /lock_door:
    post:
      operationId: lock_door
      summary: Lock or unlock a door.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [door, locked]
              properties:
                door: {type: string, description: The door.}
                locked: {type: boolean, description: True to lock it.}
      responses: {"204": {description: Done.}}
  /start_washer:
    post:
      operationId: start_washer
      summary: Start the washing machine.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [program]
              properties:
                program: {type: string, enum: [cotton, wool, quick, delicates], description: The cycle.}
                temperature: {type: integer, enum: [20, 30, 60, 90, 40], default: 40, description: The water's temperature.}
                delay_minutes: {type: integer, default: 0, description: How long to wait first.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /robot_vacuum_clean:
    post:
      operationId: robot_vacuum_clean
      summary: Send the robot vacuum to clean.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rooms]
              properties:
                rooms: {type: array, items: {type: string}, description: The rooms to clean.}
                power: {type: string, enum: [quiet, normal, max], default: normal, description: The suction.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /set_wake_alarm:
    post:
      operationId: set_wake_alarm
      summary: Set an alarm.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [time]
              properties:
                time: {type: string, description: 'When it rings, HH:MM in 24-hour time.'}
                label: {type: string, description: A name for it.}
                repeat_days: {type: array, items: {type: string}, description: The days on which it repeats.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /camera_snapshot:
    post:
      operationId: camera_snapshot
      summary: Take a picture with a security camera.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [camera_id]
              properties:
                camera_id: {type: string, description: The camera's id.}
                resolution: {type: string, enum: [720p, 1080p, 4k], default: 1080p, description: The size of the picture.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /speaker_loudness:
    post:
      operationId: speaker_loudness
      summary: Change a speaker's volume.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [level]
              properties:
                level: {type: integer, description: 'The volume, from 0 to 100.'}
                speaker: {type: string, description: The room that it is in.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /list_devices:
    post:
      operationId: list_devices
      summary: List the devices that are connected to the home.
      tags: [home]
      x-toolgym-effect: read
      responses: {"204": {description: Done.}}
  /control_fan:
    post:
      operationId: control_fan
      summary: Control a ceiling fan.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [settings]
              properties:
                settings:
                  type: object
                  required: [power]
                  properties:
                    power: {type: string, enum: ['ON', 'OFF'], description: Whether it runs.}
                    speed: {type: string, enum: [LOW, MEDIUM, HIGH], description: How fast it turns.}
                    oscillate: {type: boolean, description: Whether it swings.}
                    timer_minutes: {type: integer, description: When it stops by itself.}
      responses: {"204": {description: Done.}}
  /edit_shopping_list:
    post:
      operationId: edit_shopping_list
      summary: Add to the shopping list, or take something off it.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [operation, entry]
              properties:
                operation: {type: string, enum: [add, remove, complete], description: The change.}
                entry: {type: string, description: The item.}
      responses: {"204": {description: Done.}}
  /move_blinds:
    post:
      operationId: move_blinds
      summary: Open or close the blinds.
      tags: [home]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, command]
              properties:
                room: {type: string, description: The room.}
                command: {type: string, enum: [open, close, stop], description: What to do.}
                slowly: {type: boolean, default: false, description: Move quietly.}
      responses: {"204": {description: Done.}}
  /create_meeting:
    post:
      operationId: create_meeting
      summary: Put a meeting in the calendar.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, date, start]
              properties:
                title: {type: string, description: The meeting's name.}
                date: {type: string, description: 'The day, as YYYY-MM-DD.'}
                start: {type: string, description: 'The start as HH:MM.'}
                attendees: {type: array, items: {type: string}, description: Who is invited.}
                duration_minutes: {type: integer, default: 30, description: How long it lasts.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /compose_email:
    post:
      operationId: compose_email
      summary: Send an email.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [to, subject, body]
              properties:
                to: {type: string, description: The recipient's address.}
                subject: {type: string, description: The subject line.}
                body: {type: string, description: The text.}
                cc: {type: string, description: Who gets a copy.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /add_todo:
    post:
      operationId: add_todo
      summary: Add a task to the to-do list.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [task]
              properties:
                task: {type: string, description: What is to be done.}
                priority: {type: string, enum: [low, normal, high], default: normal, description: How urgent it is.}
                due: {type: string, description: 'The deadline, YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /post_to_channel:
    post:
      operationId: post_to_channel
      summary: Post a message in a team's chat.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [channel, message]
              properties:
                channel: {type: string, description: The channel's name.}
                message: {type: string, description: The message.}
                source: {type: string, description: The provider to ask. Any by default.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /request_leave:
    post:
      operationId: request_leave
      summary: Ask for time off work.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [employee_id, start_date, days]
              properties:
                employee_id: {type: integer, description: The employee's number.}
                start_date: {type: string, description: The first day off (YYYY-MM-DD).}
                days: {type: integer, description: The number of days.}
                leave_type: {type: string, enum: [vacation, sick, parental, unpaid], default: vacation, description: The kind of leave.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /submit_expense:
    post:
      operationId: submit_expense
      summary: Claim back an expense.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount, category]
              properties:
                amount: {type: number, description: The sum spent.}
                category: {type: string, enum: [travel, meals, equipment, training], description: What it was for.}
                currency: {type: string, default: USD, description: The ISO currency code.}
                page: {type: integer, default: 1, description: The page of results.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /find_colleague:
    post:
      operationId: find_colleague
      summary: Look someone up in the staff directory.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, description: The person's full name.}
                department: {type: string, description: Their department.}
      responses: {"204": {description: Done.}}
  /convert_timezone:
    post:
      operationId: convert_timezone
      summary: Convert a time between two time zones.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [time, from_zone, to_zone]
              properties:
                time: {type: string, description: 'The time as HH:MM.'}
                from_zone: {type: string, description: The IANA name of the zone it is in.}
                to_zone: {type: string, description: The IANA name of the zone wanted.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /print_document:
    post:
      operationId: print_document
      summary: Print a file.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file]
              properties:
                file: {type: string, description: The file's name.}
                copies: {type: integer, default: 1, description: How many copies.}
                double_sided: {type: boolean, default: false, description: Print on both sides.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /job_openings:
    post:
      operationId: job_openings
      summary: Search for jobs.
      tags: [office]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role, location]
              properties:
                role: {type: string, description: The job title.}
                location: {type: string, description: Where.}
                remote: {type: boolean, default: false, description: Only remote jobs.}
                min_salary: {type: integer, description: The lowest yearly pay.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /create_issue:
    post:
      operationId: create_issue
      summary: Open an issue in a repository.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repo, title]
              properties:
                repo: {type: string, description: 'The repository, as owner/name.'}
                title: {type: string, description: The issue's title.}
                labels: {type: array, items: {type: string}, description: Its labels.}
                assignee: {type: string, description: Who takes it.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /list_pull_requests:
    post:
      operationId: list_pull_requests
      summary: List the pull requests of a repository.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repository]
              properties:
                repository: {type: string, description: The owner and name.}
                state: {type: string, enum: [open, closed, merged], default: open, description: Which to list.}
                author: {type: string, description: Only this user's.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /trigger_build:
    post:
      operationId: trigger_build
      summary: Start a build in the CI system.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [project]
              properties:
                project: {type: string, description: The project's id.}
                branch: {type: string, default: main, description: The branch to build.}
                run_tests: {type: boolean, default: true, description: Whether tests run.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /package_version:
    post:
      operationId: package_version
      summary: Get the newest version of a software package.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [package]
              properties:
                package: {type: string, description: The package's name.}
                registry: {type: string, enum: [pypi, npm, crates], description: Where it is published.}
      responses: {"204": {description: Done.}}
  /fetch_url:
    post:
      operationId: fetch_url
      summary: Send an HTTP request.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [url]
              properties:
                url: {type: string, description: The address.}
                method: {type: string, enum: [GET, POST, HEAD], default: GET, description: The HTTP method.}
                timeout: {type: integer, default: 30, description: Seconds to wait.}
      responses: {"204": {description: Done.}}
  /query_table:
    post:
      operationId: query_table
      summary: Read rows from a database table.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [table, columns]
              properties:
                table: {type: string, description: The table.}
                columns: {type: array, items: {type: string}, description: The columns to return.}
                limit: {type: integer, default: 100, description: The most rows.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /search_logs:
    post:
      operationId: search_logs
      summary: Search the logs of a service.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service, keyword]
              properties:
                service: {type: string, description: The service's name.}
                keyword: {type: string, description: The text to find.}
                last_minutes: {type: integer, default: 60, description: How far back.}
                level: {type: string, enum: [debug, info, warning, error], description: Only this level.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /scale_deployment:
    post:
      operationId: scale_deployment
      summary: Change how many replicas a deployment has.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, replicas]
              properties:
                name: {type: string, description: The deployment.}
                replicas: {type: integer, description: The replicas wanted.}
                namespace: {type: string, default: default, description: Its namespace.}
      responses: {"204": {description: Done.}}
  /sort_numbers:
    post:
      operationId: sort_numbers
      summary: Sort a list of numbers.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [numbers]
              properties:
                numbers: {type: array, items: {type: integer}, description: The numbers.}
                order: {type: string, enum: [ascending, descending], default: ascending, description: The direction.}
      responses: {"204": {description: Done.}}
  /hash_text:
    post:
      operationId: hash_text
      summary: Compute the hash of a text.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, description: The text.}
                algorithm: {type: string, enum: [md5, sha1, sha256], default: sha256, description: The hash function.}
      responses: {"204": {description: Done.}}
  /repo_statistics:
    post:
      operationId: repo_statistics
      summary: Get statistics for some repositories.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repos]
              properties:
                repos: {type: array, items: {type: string}, description: The repositories.}
                weekly: {type: boolean, default: false, description: Break them down by week.}
                include_forks: {type: boolean, default: false, description: Count forks too.}
      responses: {"204": {description: Done.}}
  /set_feature_flag:
    post:
      operationId: set_feature_flag
      summary: Switch a feature on or off.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flag, enabled]
              properties:
                flag: {type: string, description: The flag's key.}
                enabled: {type: boolean, description: The new state.}
                environment: {type: string, enum: [DEV, STAGE, PROD], default: PROD, description: Where.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /join_strings:
    post:
      operationId: join_strings
      summary: Join texts with a separator.
      tags: [development]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [parts]
              properties:
                parts: {type: array, items: {type: string}, description: The texts.}
                separator: {type: string, default: ',', description: What goes between them.}
      responses: {"204": {description: Done.}}
  /ping_host:
    post:
      operationId: ping_host
      summary: Test whether a host answers.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [host]
              properties:
                host: {type: string, description: The address of the host.}
                count: {type: integer, default: 4, description: How many packets.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /dns_records:
    post:
      operationId: dns_records
      summary: Look up the DNS records of a domain.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [domain]
              properties:
                domain: {type: string, description: The domain name.}
                record_type: {type: string, enum: [A, MX, TXT, CNAME], default: A, description: The type of record.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /create_virtual_machine:
    post:
      operationId: create_virtual_machine
      summary: Create a virtual machine.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, cpus, memory_gb]
              properties:
                name: {type: string, description: The machine's name.}
                cpus: {type: integer, description: The number of cores.}
                memory_gb: {type: integer, description: The memory in GB.}
                region: {type: string, default: us-east-1, description: The region.}
      responses: {"204": {description: Done.}}
  /disk_usage:
    post:
      operationId: disk_usage
      summary: Report how much space a folder takes.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [path]
              properties:
                path: {type: string, description: The folder's path.}
                human_readable: {type: boolean, default: true, description: 'Use KB, MB and GB.'}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /copy_file:
    post:
      operationId: copy_file
      summary: Copy a file to a folder.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [source, destination]
              properties:
                source: {type: string, description: The file.}
                destination: {type: string, description: The folder.}
                overwrite: {type: boolean, default: false, description: Replace a file of that name.}
      responses: {"204": {description: Done.}}
  /get_user_profile:
    post:
      operationId: get_user_profile
      summary: Fetch the profile of a user.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user_id]
              properties:
                user_id: {type: integer, description: The user's unique identifier.}
                fields: {type: array, items: {type: string}, description: Which fields to return.}
      responses: {"204": {description: Done.}}
  /update_contact_details:
    post:
      operationId: update_contact_details
      summary: Change a user's contact details.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user_id, changes]
              properties:
                user_id: {type: integer, description: The user's id.}
                changes:
                  type: object
                  required: [email]
                  properties:
                    email: {type: string, description: The new email address.}
                    name: {type: string, description: The new name.}
                notify: {type: boolean, default: true, description: Send a confirmation.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /generate_passphrase:
    post:
      operationId: generate_passphrase
      summary: Make a random password.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length]
              properties:
                length: {type: integer, description: The number of characters.}
                symbols: {type: boolean, default: true, description: Include punctuation.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /certificate_expiry:
    post:
      operationId: certificate_expiry
      summary: Say when a site's TLS certificate runs out.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hostname]
              properties:
                hostname: {type: string, description: The site.}
                port: {type: integer, default: 443, description: The port.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /open_support_ticket:
    post:
      operationId: open_support_ticket
      summary: Open a ticket with the help desk.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [summary, severity]
              properties:
                summary: {type: string, description: What is wrong.}
                severity: {type: string, enum: [low, medium, high, critical], description: How serious it is.}
                contact: {type: string, description: Who to reply to.}
                request_id: {type: string, description: An id for tracing.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /service_health:
    post:
      operationId: service_health
      summary: Report whether all services are running.
      tags: [systems]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /resize_image:
    post:
      operationId: resize_image
      summary: Change the size of a picture.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, width, height]
              properties:
                file: {type: string, description: The picture's file.}
                width: {type: integer, description: The width in pixels.}
                height: {type: integer, description: The height in pixels.}
                keep_aspect: {type: boolean, default: false, description: Keep the aspect ratio.}
      responses: {"204": {description: Done.}}
  /trim_video:
    post:
      operationId: trim_video
      summary: Cut a part out of a video.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [video, start_second, end_second]
              properties:
                video: {type: string, description: The video's file.}
                start_second: {type: integer, description: Where the part begins.}
                end_second: {type: integer, description: Where it ends.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /top_headlines:
    post:
      operationId: top_headlines
      summary: Get the latest news.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic]
              properties:
                topic: {type: string, description: The subject.}
                country: {type: string, description: The two-letter code of a country.}
                count: {type: integer, default: 5, description: How many stories.}
      responses: {"204": {description: Done.}}
  /web_lookup:
    post:
      operationId: web_lookup
      summary: Search the web.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query: {type: string, description: What to search for.}
                max_results: {type: integer, default: 10, description: How many results.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /follower_count:
    post:
      operationId: follower_count
      summary: Get how many followers an account has.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [handle, network]
              properties:
                handle: {type: string, description: The account's name.}
                network: {type: string, enum: [instagram, tiktok, youtube, mastodon], description: The social network.}
                request_id: {type: string, description: An id for tracing.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /schedule_post:
    post:
      operationId: schedule_post
      summary: Schedule a post on social media.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text, publish_date]
              properties:
                text: {type: string, description: The post.}
                publish_date: {type: string, description: 'The day, YYYY-MM-DD.'}
                hashtags: {type: array, items: {type: string}, description: Its tags.}
      responses: {"204": {description: Done.}}
  /detect_objects:
    post:
      operationId: detect_objects
      summary: Name the things in a picture.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [image_url]
              properties:
                image_url: {type: string, description: The picture's address.}
                min_confidence: {type: number, default: 0.5, description: The lowest confidence to report.}
      responses: {"204": {description: Done.}}
  /transcribe_audio:
    post:
      operationId: transcribe_audio
      summary: Write down what is said in a recording.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [audio_file]
              properties:
                audio_file: {type: string, description: The recording.}
                language: {type: string, default: en, description: The code of the language spoken.}
                timestamps: {type: boolean, default: false, description: Mark the time of each line.}
      responses: {"204": {description: Done.}}
  /make_chart:
    post:
      operationId: make_chart
      summary: Draw a chart of some values.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values, chart_type]
              properties:
                values: {type: array, items: {type: integer}, description: The data.}
                chart_type: {type: string, enum: [bar, line, pie, scatter], description: The kind of chart.}
                title: {type: string, description: Its heading.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /export_video:
    post:
      operationId: export_video
      summary: Export a video.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [project, format]
              properties:
                project: {type: string, description: The project.}
                format: {type: string, enum: [MP4, MOV, WEBM], description: The file format.}
                subtitles: {type: boolean, default: false, description: Burn in subtitles.}
                watermark: {type: boolean, default: false, description: Add the logo.}
                fps: {type: integer, enum: [24, 25, 60, 30], default: 30, description: Frames a second.}
      responses: {"204": {description: Done.}}
  /buscar_noticias:
    post:
      operationId: buscar_noticias
      summary: Busca noticias recientes sobre un tema.
      tags: [media]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tema]
              properties:
                tema: {type: string, description: El tema.}
                cantidad: {type: integer, default: 5, description: Cuántas noticias.}
      responses: {"204": {description: Done.}}
  /driving_route:
    post:
      operationId: driving_route
      summary: Get directions for a drive.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start, end]
              properties:
                start: {type: string, description: Where the drive begins.}
                end: {type: string, description: Where it ends.}
                avoid: {type: array, items: {type: string}, description: What to stay off.}
      responses: {"204": {description: Done.}}
  /hail_ride:
    post:
      operationId: hail_ride
      summary: Order a taxi.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup]
              properties:
                pickup: {type: string, description: Where to be picked up.}
                ride_type: {type: string, enum: [standard, shared, luxury, van], default: standard, description: The kind of car.}
                max_wait_minutes: {type: integer, description: The longest wait.}
      responses: {"204": {description: Done.}}
  /trip_fuel_cost:
    post:
      operationId: trip_fuel_cost
      summary: Work out the cost of fuel for a trip.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [distance_miles, mpg, gas_price]
              properties:
                distance_miles: {type: integer, description: The distance.}
                mpg: {type: integer, description: Miles per gallon.}
                gas_price: {type: number, description: The price of a gallon.}
      responses: {"204": {description: Done.}}
  /charging_stations:
    post:
      operationId: charging_stations
      summary: Find chargers for an electric car.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [near]
              properties:
                near: {type: string, description: The place.}
                connector: {type: string, enum: [ccs, chademo, type2], description: The plug.}
                radius_km: {type: integer, default: 10, description: How far to look.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /used_car_value:
    post:
      operationId: used_car_value
      summary: Estimate the value of a used car.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [make, year, mileage]
              properties:
                make: {type: string, description: The maker.}
                year: {type: integer, description: The model year.}
                mileage: {type: integer, description: The miles driven.}
      responses: {"204": {description: Done.}}
  /next_bus:
    post:
      operationId: next_bus
      summary: Say when the next bus comes.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stop_id]
              properties:
                stop_id: {type: integer, description: The stop's number.}
                route: {type: string, description: The route.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /rent_vehicle:
    post:
      operationId: rent_vehicle
      summary: Rent a car.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, pickup_date, days]
              properties:
                city: {type: string, description: 'The city of pickup, as ''City, State'' or ''City, Country''.'}
                pickup_date: {type: string, description: In the format YYYY-MM-DD.}
                days: {type: integer, description: How many days.}
                car_type: {type: string, enum: [compact, suv, sedan, convertible], default: compact, description: The kind of car.}
                page: {type: integer, default: 1, description: The page of results.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /traffic_report:
    post:
      operationId: traffic_report
      summary: Report the traffic on a road.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [road]
              properties:
                road: {type: string, description: The road.}
                direction: {type: string, enum: [northbound, southbound, eastbound, westbound], description: The direction.}
      responses: {"204": {description: Done.}}
  /find_parking:
    post:
      operationId: find_parking
      summary: Find a place to park.
      tags: [transport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [destination, hours]
              properties:
                destination: {type: string, description: Where the driver is going.}
                hours: {type: integer, description: How long.}
                covered: {type: boolean, default: false, description: Only garages.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /country_facts:
    post:
      operationId: country_facts
      summary: Look up a fact about a country.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, fact]
              properties:
                country: {type: string, description: The country.}
                fact: {type: string, enum: [capital, population, area, currency, official_language], description: The fact.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /distance_between:
    post:
      operationId: distance_between
      summary: Measure the straight distance between two cities.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city_a, city_b]
              properties:
                city_a: {type: string, description: One city.}
                city_b: {type: string, description: The other.}
                unit: {type: string, enum: [km, mi], default: km, description: The unit.}
      responses: {"204": {description: Done.}}
  /elevation_at:
    post:
      operationId: elevation_at
      summary: Give the height of the ground at a point.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [coordinates]
              properties:
                coordinates: {type: array, items: {type: number}, description: The latitude and longitude.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /address_to_point:
    post:
      operationId: address_to_point
      summary: Find the coordinates of an address.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address, city]
              properties:
                address: {type: string, description: The street address.}
                city: {type: string, description: The city.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /longest_rivers:
    post:
      operationId: longest_rivers
      summary: List the longest rivers of a continent.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [continent]
              properties:
                continent: {type: string, description: The continent.}
                top: {type: integer, default: 5, description: How many.}
                request_id: {type: string, description: An id for tracing.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /recent_earthquakes:
    post:
      operationId: recent_earthquakes
      summary: List recent earthquakes.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [region]
              properties:
                region: {type: string, description: The country or region.}
                min_magnitude: {type: number, default: 4.0, description: The weakest to list.}
                days: {type: integer, default: 7, description: How far back.}
      responses: {"204": {description: Done.}}
  /public_holidays:
    post:
      operationId: public_holidays
      summary: List the public holidays of a country.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country_code, year]
              properties:
                country_code: {type: string, description: 'The ISO 3166 code, such as ''NO''.'}
                year: {type: integer, description: The year.}
      responses: {"204": {description: Done.}}
  /local_time:
    post:
      operationId: local_time
      summary: Give the present time in a city.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city]
              properties:
                city: {type: string, description: The city.}
                format: {type: string, enum: [12h, 24h], default: 24h, description: The clock.}
      responses: {"204": {description: Done.}}
  /convert_length:
    post:
      operationId: convert_length
      summary: Convert a length between units.
      tags: [geography]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [value, from_unit, to_unit]
              properties:
                value: {type: number, description: The length.}
                from_unit: {type: string, description: Its unit.}
                to_unit: {type: string, description: The unit wanted.}
      responses: {"204": {description: Done.}}
  /smog_report:
    post:
      operationId: smog_report
      summary: Get the air quality in a city.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city]
              properties:
                city: {type: string, description: The city.}
                pollutant: {type: string, enum: [pm25, ozone, no2], description: One pollutant to report.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /flight_emissions:
    post:
      operationId: flight_emissions
      summary: Estimate the carbon dioxide from a flight.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [distance_km]
              properties:
                distance_km: {type: integer, description: The distance flown.}
                cabin: {type: string, enum: [economy, business, first], default: economy, description: The cabin.}
                round_trip: {type: boolean, default: false, description: Count the return too.}
      responses: {"204": {description: Done.}}
  /solar_yield:
    post:
      operationId: solar_yield
      summary: Estimate what solar panels produce in a year.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [panel_kw, location]
              properties:
                panel_kw: {type: number, description: The system's size in kW.}
                location: {type: string, description: Where it is.}
                tilt: {type: integer, default: 30, description: The panels' angle.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /recycling_rules:
    post:
      operationId: recycling_rules
      summary: Say how to dispose of something.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item, city]
              properties:
                item: {type: string, description: The waste.}
                city: {type: string, description: The city.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /forest_cover_change:
    post:
      operationId: forest_cover_change
      summary: Report how a country's forests have changed.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, start_year, end_year]
              properties:
                country: {type: string, description: The country.}
                start_year: {type: integer, description: The first year.}
                end_year: {type: integer, description: The last year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /river_level:
    post:
      operationId: river_level
      summary: Get the water level of a river.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [river]
              properties:
                river: {type: string, description: The river.}
                station: {type: string, description: The measuring station.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /wildlife_population:
    post:
      operationId: wildlife_population
      summary: Estimate the numbers of a species in an area.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [species, area]
              properties:
                species: {type: string, description: The species.}
                area: {type: string, description: The area.}
                year: {type: integer, description: The year.}
      responses: {"204": {description: Done.}}
  /trees_to_offset:
    post:
      operationId: trees_to_offset
      summary: Work out how many trees absorb some carbon.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tonnes_co2]
              properties:
                tonnes_co2: {type: number, description: The emissions in tonnes.}
                years: {type: integer, default: 20, description: The time allowed.}
      responses: {"204": {description: Done.}}
  /glacier_forecast:
    post:
      operationId: glacier_forecast
      summary: Project how a glacier will shrink.
      tags: [environment]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [glacier, years]
              properties:
                glacier: {type: string, description: The glacier.}
                years: {type: integer, description: How far ahead.}
                include_warming: {type: boolean, default: false, description: Model a warmer climate.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /break_even_units:
    post:
      operationId: break_even_units
      summary: Compute how many units cover the costs.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fixed_costs, unit_price, unit_cost]
              properties:
                fixed_costs: {type: integer, description: The fixed costs.}
                unit_price: {type: integer, description: The price of a unit.}
                unit_cost: {type: integer, description: The cost to make one.}
      responses: {"204": {description: Done.}}
  /create_invoice:
    post:
      operationId: create_invoice
      summary: Create an invoice for a client.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [client, amount]
              properties:
                client: {type: string, description: The client.}
                amount: {type: integer, description: The sum due.}
                due_in_days: {type: integer, default: 30, description: Days until it is due.}
      responses: {"204": {description: Done.}}
  /profit_margin:
    post:
      operationId: profit_margin
      summary: Compute a profit margin.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [revenue, costs]
              properties:
                revenue: {type: integer, description: The sales.}
                costs: {type: integer, description: The costs.}
      responses: {"204": {description: Done.}}
  /depreciation_schedule:
    post:
      operationId: depreciation_schedule
      summary: Spread the cost of an asset over its life.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cost, salvage_value, life_years]
              properties:
                cost: {type: integer, description: What it cost.}
                salvage_value: {type: integer, description: Its value at the end.}
                life_years: {type: integer, description: Its useful life.}
                method: {type: string, enum: [straight_line, declining_balance], default: straight_line, description: The method.}
      responses: {"204": {description: Done.}}
  /add_sales_lead:
    post:
      operationId: add_sales_lead
      summary: Add a lead to the customer database.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, company]
              properties:
                name: {type: string, description: The contact's name.}
                company: {type: string, description: Their company.}
                phone: {type: string, description: Their phone number.}
                source: {type: string, enum: [referral, website, conference], description: How they were found.}
                rounding: {type: integer, default: 2, description: Decimal places of the result.}
                inflation: {type: number, default: 0.0, description: The yearly rise in prices.}
      responses: {"204": {description: Done.}}
  /take_home_pay:
    post:
      operationId: take_home_pay
      summary: Compute pay after tax.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gross_salary, state]
              properties:
                gross_salary: {type: integer, description: The yearly salary.}
                state: {type: string, description: The state.}
                filing_status: {type: string, enum: [single, married, head_of_household], default: single, description: The filing status.}
                as_of_year: {type: integer, description: The year of the figures. The latest by default.}
      responses: {"204": {description: Done.}}
  /economic_indicator:
    post:
      operationId: economic_indicator
      summary: Get an economic figure for a country.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, indicator]
              properties:
                country: {type: string, description: The country.}
                indicator: {type: string, enum: [gdp, inflation, unemployment, public_debt], description: The figure.}
                year: {type: integer, description: The year.}
      responses: {"204": {description: Done.}}
  /shipping_rate:
    post:
      operationId: shipping_rate
      summary: Quote the price of sending a parcel.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weight_kg, destination]
              properties:
                weight_kg: {type: number, description: The parcel's weight.}
                destination: {type: string, description: The country it goes to.}
                express: {type: boolean, default: false, description: Use the fast service.}
                inflation: {type: number, default: 0.0, description: The yearly rise in prices.}
      responses: {"204": {description: Done.}}
  /forecast_demand:
    post:
      operationId: forecast_demand
      summary: Forecast the sales of a product.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [product_id, months]
              properties:
                product_id: {type: string, description: The product.}
                months: {type: integer, description: How far ahead.}
                seasonal: {type: boolean, default: true, description: Model seasonal swings.}
      responses: {"204": {description: Done.}}
  /revenue_growth:
    post:
      operationId: revenue_growth
      summary: Compute the growth of sales between two periods.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [previous, current]
              properties:
                previous: {type: integer, description: The earlier sales.}
                current: {type: integer, description: The later sales.}
      responses: {"204": {description: Done.}}
  /publish_listing:
    post:
      operationId: publish_listing
      summary: Publish a product in the online shop.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, price, description]
              properties:
                title: {type: string, description: The product's name.}
                price: {type: number, description: The price.}
                description: {type: string, description: The text on its page.}
                status: {type: string, enum: [DRAFT, LIVE, HIDDEN], default: DRAFT, description: Its state.}
                featured: {type: boolean, default: false, description: Show it on the front page.}
                stock: {type: integer, default: 0, description: Units in stock.}
                reference: {type: string, description: A reference for the records.}
                periods_per_year: {type: integer, default: 12, description: How often it is worked out in a year.}
      responses: {"204": {description: Done.}}
  /list_orders:
    post:
      operationId: list_orders
      summary: List a shop's orders.
      tags: [business]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [shop_id]
              properties:
                shop_id: {type: string, description: The shop.}
                sort_order: {type: string, enum: [ASC, DESC], default: ASC, description: The order.}
                state: {type: string, enum: [PAID, SHIPPED, REFUNDED], description: Only orders in this state.}
                page_size: {type: integer, default: 50, description: Orders on a page.}
                as_of_year: {type: integer, description: The year of the figures. The latest by default.}
                fee: {type: integer, default: 0, description: Any fixed charge.}
      responses: {"204": {description: Done.}}
  /election_results:
    post:
      operationId: election_results
      summary: Get the results of an election.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [country, year]
              properties:
                country: {type: string, description: The country.}
                year: {type: integer, description: The year.}
                office: {type: string, description: What was elected.}
      responses: {"204": {description: Done.}}
  /find_representative:
    post:
      operationId: find_representative
      summary: Say who represents an area.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [postal_code]
              properties:
                postal_code: {type: string, description: The postal code.}
                chamber: {type: string, enum: [house, senate], description: The chamber.}
      responses: {"204": {description: Done.}}
  /opinion_poll:
    post:
      operationId: opinion_poll
      summary: Get what the public thinks about a subject.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties:
                subject: {type: string, description: The subject.}
                age_group: {type: string, description: Only this age group.}
      responses: {"204": {description: Done.}}
  /personality_profile:
    post:
      operationId: personality_profile
      summary: Describe a personality from its traits.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [traits]
              properties:
                traits: {type: array, items: {type: string}, description: The traits.}
                model: {type: string, enum: [big_five, mbti], default: big_five, description: The framework.}
      responses: {"204": {description: Done.}}
  /donate_to_charity:
    post:
      operationId: donate_to_charity
      summary: Give money to a charity.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [charity, amount]
              properties:
                charity: {type: string, description: The charity.}
                amount: {type: integer, description: The gift.}
                monthly: {type: boolean, default: false, description: Repeat it monthly.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /volunteer_roles:
    post:
      operationId: volunteer_roles
      summary: Find ways to volunteer.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cause, city]
              properties:
                cause: {type: string, description: The cause.}
                city: {type: string, description: The city.}
                hours_per_week: {type: integer, description: The time on offer.}
      responses: {"204": {description: Done.}}
  /daily_horoscope:
    post:
      operationId: daily_horoscope
      summary: Get the horoscope of a star sign.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sign]
              properties:
                sign: {type: string, description: The sign.}
                period: {type: string, enum: [today, this_week, this_month], default: today, description: The time that it covers.}
      responses: {"204": {description: Done.}}
  /local_events:
    post:
      operationId: local_events
      summary: Find events in a city.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [category, city]
              properties:
                category: {type: string, enum: [music, sports, theater, comedy, food], description: The kind of event.}
                city: {type: string, description: 'The city, written ''City, State'' or ''City, Country''.'}
                date: {type: string, default: any, description: 'The day, as YYYY-MM-DD.'}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /baby_name_rank:
    post:
      operationId: baby_name_rank
      summary: Say how popular a first name was.
      tags: [society]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, year]
              properties:
                name: {type: string, description: The name.}
                year: {type: integer, description: The year of birth.}
      responses: {"204": {description: Done.}}
  /tell_joke:
    post:
      operationId: tell_joke
      summary: Tell a random joke.
      tags: [society]
      x-toolgym-effect: read
      responses: {"204": {description: Done.}}
  /train_classifier:
    post:
      operationId: train_classifier
      summary: Train a model on a dataset.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataset, algorithm]
              properties:
                dataset: {type: string, description: The training data.}
                algorithm: {type: string, enum: [random_forest, svm, logistic_regression, knn], description: The kind of model.}
                test_size: {type: number, default: 0.2, description: 'The share held out, from 0 to 1.'}
                locale: {type: string, default: en-US, description: The language of the reply.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /cluster_rows:
    post:
      operationId: cluster_rows
      summary: Group the rows of a dataset.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file_path, clusters]
              properties:
                file_path: {type: string, description: The data.}
                clusters: {type: integer, description: The number of groups.}
                random_state: {type: integer, description: The seed.}
      responses: {"204": {description: Done.}}
  /evaluate_model:
    post:
      operationId: evaluate_model
      summary: Score a trained model.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_id, metrics]
              properties:
                model_id: {type: string, description: The model.}
                metrics: {type: array, items: {type: string}, description: The measures.}
      responses: {"204": {description: Done.}}
  /fill_missing:
    post:
      operationId: fill_missing
      summary: Fill the gaps in a column.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataset, column]
              properties:
                dataset: {type: string, description: The data.}
                column: {type: string, description: The column.}
                strategy: {type: string, enum: [mean, median, zero], default: mean, description: What to fill with.}
      responses: {"204": {description: Done.}}
  /fine_tune_network:
    post:
      operationId: fine_tune_network
      summary: Start the training of a neural network.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_name, epochs]
              properties:
                model_name: {type: string, description: The base model.}
                epochs: {type: integer, description: Passes over the data.}
                learning_rate: {type: number, default: 0.001, description: The step size.}
                batch_size: {type: integer, enum: [8, 16, 64, 128, 32], default: 32, description: Examples in a step.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /random_numbers:
    post:
      operationId: random_numbers
      summary: Draw random integers.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [low, high]
              properties:
                low: {type: integer, description: The smallest.}
                high: {type: integer, description: The largest.}
                count: {type: integer, default: 1, description: How many.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /summarise_document:
    post:
      operationId: summarise_document
      summary: Summarise a document.
      tags: [learning]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [document]
              properties:
                document: {type: string, description: The file.}
                max_words: {type: integer, default: 200, description: The longest summary.}
      responses: {"204": {description: Done.}}
  /breed_traits:
    post:
      operationId: breed_traits
      summary: Describe a breed of dog.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [breed]
              properties:
                breed: {type: string, description: The breed.}
                trait: {type: string, enum: [temperament, size, lifespan, grooming], description: One trait to report.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /pet_food_portion:
    post:
      operationId: pet_food_portion
      summary: Work out how much to feed a pet.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [species, weight_kg]
              properties:
                species: {type: string, enum: [dog, cat, rabbit], description: The animal.}
                weight_kg: {type: number, description: Its weight.}
                meals_per_day: {type: integer, default: 2, description: The number of meals.}
      responses: {"204": {description: Done.}}
  /bookGrooming:
    post:
      operationId: bookGrooming
      summary: Book a grooming session for a pet.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [petName, date, services]
              properties:
                petName: {type: string, description: The pet's name.}
                date: {type: string, description: 'The day, YYYY-MM-DD.'}
                services: {type: array, items: {type: string}, description: What is to be done.}
      responses: {"204": {description: Done.}}
  /adoptable_animals:
    post:
      operationId: adoptable_animals
      summary: List animals that are up for adoption.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [animal_type, location]
              properties:
                animal_type: {type: string, description: The kind of animal.}
                location: {type: string, description: 'The city, as ''City, State'' or ''City, Country''.'}
                max_age: {type: integer, description: 'The oldest, in years.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /is_toxic_to_pets:
    post:
      operationId: is_toxic_to_pets
      summary: Say whether a food or plant harms an animal.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [substance, animal]
              properties:
                substance: {type: string, description: The food or plant.}
                animal: {type: string, description: The animal.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /aquarium_capacity:
    post:
      operationId: aquarium_capacity
      summary: Compute how much water a tank holds.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length_cm, width_cm, depth_cm]
              properties:
                length_cm: {type: integer, description: The length.}
                width_cm: {type: integer, description: The width.}
                depth_cm: {type: integer, description: The depth.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /microchip_owner:
    post:
      operationId: microchip_owner
      summary: Find who a microchip is registered to.
      tags: [pets]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [chip_number]
              properties:
                chip_number: {type: string, description: The chip's number.}
                source: {type: string, description: The provider to ask. Any by default.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /sowing_window:
    post:
      operationId: sowing_window
      summary: Say when to sow a crop.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [crop, hardiness_zone]
              properties:
                crop: {type: string, description: The crop.}
                hardiness_zone: {type: integer, description: The growing zone.}
                indoors: {type: boolean, default: false, description: Start it under cover.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /fertiliser_amount:
    post:
      operationId: fertiliser_amount
      summary: Work out the fertiliser for a field.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hectares, nutrient, rate_kg_per_ha]
              properties:
                hectares: {type: number, description: The field's area.}
                nutrient: {type: string, enum: ["N", P, K], description: The nutrient.}
                rate_kg_per_ha: {type: integer, description: The rate of application.}
      responses: {"204": {description: Done.}}
  /start_irrigation:
    post:
      operationId: start_irrigation
      summary: Turn on the sprinklers of a zone.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zone_id, minutes]
              properties:
                zone_id: {type: string, description: The zone.}
                minutes: {type: integer, description: How long to water.}
                source: {type: string, description: The provider to ask. Any by default.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /diagnose_plant:
    post:
      operationId: diagnose_plant
      summary: Suggest what ails a plant.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [plant, signs]
              properties:
                plant: {type: string, description: The plant.}
                signs: {type: array, items: {type: string}, description: What can be seen.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /grain_price:
    post:
      operationId: grain_price
      summary: Get the market price of a grain.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [commodity]
              properties:
                commodity: {type: string, description: The grain.}
                currency: {type: string, default: USD, description: The currency code.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /harvest_estimate:
    post:
      operationId: harvest_estimate
      summary: Estimate the yield of a crop.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [crop, acres]
              properties:
                crop: {type: string, description: The crop.}
                acres: {type: integer, description: The area.}
                rainfall_mm: {type: integer, description: The season's rain.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /soil_survey:
    post:
      operationId: soil_survey
      summary: Describe the soil at a point.
      tags: [farming]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lat, lon]
              properties:
                lat: {type: number, description: The latitude.}
                lon: {type: number, description: The longitude.}
                depth_cm: {type: integer, default: 30, description: How deep to report.}
      responses: {"204": {description: Done.}}
  /grade_average:
    post:
      operationId: grade_average
      summary: Compute a grade point average.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [grades]
              properties:
                grades: {type: array, items: {type: number}, description: The grade of each course.}
                round_to: {type: integer, default: 2, description: Decimal places.}
      responses: {"204": {description: Done.}}
  /enrol_in_course:
    post:
      operationId: enrol_in_course
      summary: Enrol a student in a course.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [student_id, course_code]
              properties:
                student_id: {type: integer, description: The student's number.}
                course_code: {type: string, description: The course.}
                term: {type: string, enum: [fall, spring, summer], description: The term.}
      responses: {"204": {description: Done.}}
  /find_tutor:
    post:
      operationId: find_tutor
      summary: Find a private tutor.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties:
                subject: {type: string, description: The subject.}
                max_rate: {type: integer, description: The highest hourly rate.}
                online: {type: boolean, default: false, description: Teach by video.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /university_ranking:
    post:
      operationId: university_ranking
      summary: Get the rank of a university.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [university, year]
              properties:
                university: {type: string, description: The university.}
                year: {type: integer, description: The year of the ranking.}
                field: {type: string, description: A subject.}
      responses: {"204": {description: Done.}}
  /make_flashcards:
    post:
      operationId: make_flashcards
      summary: Make flashcards on a topic.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic, cards]
              properties:
                topic: {type: string, description: The topic.}
                cards: {type: integer, description: How many.}
                level: {type: string, enum: [beginner, intermediate, advanced], default: beginner, description: The level.}
      responses: {"204": {description: Done.}}
  /score_needed:
    post:
      operationId: score_needed
      summary: Work out the exam mark that a grade needs.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current_grade, target_grade, exam_weight]
              properties:
                current_grade: {type: integer, description: The grade so far.}
                target_grade: {type: integer, description: The grade wanted.}
                exam_weight: {type: number, description: The exam's weight as a fraction.}
      responses: {"204": {description: Done.}}
  /scholarship_search:
    post:
      operationId: scholarship_search
      summary: Search for scholarships.
      tags: [school]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field_of_study, country]
              properties:
                field_of_study: {type: string, description: The subject.}
                country: {type: string, description: Where to study.}
                min_amount: {type: integer, description: The smallest award.}
      responses: {"204": {description: Done.}}
  /car_premium_quote:
    post:
      operationId: car_premium_quote
      summary: Quote the price of car insurance.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [driver_age, vehicle_value]
              properties:
                driver_age: {type: integer, description: The driver's age.}
                vehicle_value: {type: integer, description: What the car is worth.}
                cover: {type: string, enum: [liability, comprehensive, collision], default: comprehensive, description: The kind of cover.}
                request_id: {type: string, description: An id for tracing.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /file_claim:
    post:
      operationId: file_claim
      summary: File an insurance claim.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [policy_number, incident, incident_date]
              properties:
                policy_number: {type: string, description: The policy.}
                incident: {type: string, enum: [theft, fire, flood, accident], description: What happened.}
                incident_date: {type: string, description: 'When, as YYYY-MM-DD.'}
                estimated_loss: {type: integer, description: The loss in dollars.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /claimProgress:
    post:
      operationId: claimProgress
      summary: Get the state of a claim.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [claimId]
              properties:
                claimId: {type: integer, description: The claim's number.}
                notes: {type: string, description: Anything else to pass on.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /add_beneficiary:
    post:
      operationId: add_beneficiary
      summary: Name a beneficiary of a life policy.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [policy_id, full_name]
              properties:
                policy_id: {type: string, description: The policy.}
                full_name: {type: string, description: The beneficiary.}
                share_percent: {type: integer, default: 100, description: Their share.}
      responses: {"204": {description: Done.}}
  /travel_cover:
    post:
      operationId: travel_cover
      summary: Buy insurance for a trip.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [destinations, days]
              properties:
                destinations: {type: array, items: {type: string}, description: The countries visited.}
                days: {type: integer, description: The length of the trip.}
                winter_sports: {type: boolean, default: false, description: Cover winter sports.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /flood_risk:
    post:
      operationId: flood_risk
      summary: Rate the flood risk of an address.
      tags: [insurance]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [street_address, zip_code]
              properties:
                street_address: {type: string, description: The address.}
                zip_code: {type: string, description: The postal code.}
      responses: {"204": {description: Done.}}
  /yarn_needed:
    post:
      operationId: yarn_needed
      summary: Estimate the yarn for a garment.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [garment, yarn_weight]
              properties:
                garment: {type: string, description: What is knitted.}
                yarn_weight: {type: string, enum: [lace, dk, aran, chunky], description: The thickness of the yarn.}
                size: {type: string, enum: [S, M, L], default: M, description: The size.}
      responses: {"204": {description: Done.}}
  /board_feet:
    post:
      operationId: board_feet
      summary: Compute the volume of lumber.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [thickness_in, width_in, length_ft]
              properties:
                thickness_in: {type: integer, description: The thickness in inches.}
                width_in: {type: integer, description: The width in inches.}
                length_ft: {type: integer, description: The length in feet.}
                pieces: {type: integer, default: 1, description: How many boards.}
      responses: {"204": {description: Done.}}
  /kiln_schedule:
    post:
      operationId: kiln_schedule
      summary: Give a firing schedule for pottery.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [clay, cone]
              properties:
                clay: {type: string, description: The clay.}
                cone: {type: integer, description: The cone to reach.}
                glazed: {type: boolean, default: false, description: Whether it is a glaze firing.}
      responses: {"204": {description: Done.}}
  /sewing_patterns:
    post:
      operationId: sewing_patterns
      summary: Search for sewing patterns.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item]
              properties:
                item: {type: string, description: What to sew.}
                skill: {type: string, enum: [beginner, intermediate, expert], description: The skill that it needs.}
                free_only: {type: boolean, default: false, description: Only free patterns.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /print_time_3d:
    post:
      operationId: print_time_3d
      summary: Estimate how long a 3D print takes.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_file, layer_height]
              properties:
                model_file: {type: string, description: The model.}
                layer_height: {type: number, description: The layer height in mm.}
                infill: {type: integer, default: 20, description: The infill in percent.}
      responses: {"204": {description: Done.}}
  /ring_size:
    post:
      operationId: ring_size
      summary: Convert a finger's measure to a ring size.
      tags: [crafts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [circumference_mm]
              properties:
                circumference_mm: {type: number, description: Around the finger.}
                system: {type: string, enum: [US, UK, EU], default: US, description: The sizing system.}
      responses: {"204": {description: Done.}}
  /vessel_position:
    post:
      operationId: vessel_position
      summary: Say where a ship is.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vessel_name]
              properties:
                vessel_name: {type: string, description: The ship's name.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /container_quote:
    post:
      operationId: container_quote
      summary: Quote the freight for containers.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [origin_port, destination_port, containers]
              properties:
                origin_port: {type: string, description: The port of loading.}
                destination_port: {type: string, description: The port of discharge.}
                containers: {type: integer, description: How many.}
                size_ft: {type: integer, enum: [20, 45, 40], default: 40, description: The container's length.}
      responses: {"204": {description: Done.}}
  /customs_duty:
    post:
      operationId: customs_duty
      summary: Compute the duty on imported goods.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [goods, declared_value, import_country]
              properties:
                goods: {type: string, description: What is imported.}
                declared_value: {type: integer, description: The value.}
                import_country: {type: string, description: The ISO code of the importing country.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /reserve_berth:
    post:
      operationId: reserve_berth
      summary: Reserve a berth in a marina.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [marina, boat_length_m, nights]
              properties:
                marina: {type: string, description: The marina.}
                boat_length_m: {type: number, description: The boat's length.}
                nights: {type: integer, description: How long.}
                page: {type: integer, default: 1, description: The page of results.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /wave_forecast:
    post:
      operationId: wave_forecast
      summary: Forecast the waves in a sea area.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sea_area]
              properties:
                sea_area: {type: string, description: The area.}
                hours_ahead: {type: integer, default: 24, description: How far ahead.}
      responses: {"204": {description: Done.}}
  /pallets_per_truck:
    post:
      operationId: pallets_per_truck
      summary: Work out how many pallets fit on a truck.
      tags: [shipping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [truck_length_m, pallet_type]
              properties:
                truck_length_m: {type: number, description: The length of the bed.}
                pallet_type: {type: string, enum: [euro, standard], description: The pallet.}
                stackable: {type: boolean, default: false, description: Whether they can be stacked.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
