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
  /collide_elastic:
    post:
      operationId: collide_elastic
      summary: Find the speeds of two bodies after a perfectly elastic head-on collision.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mass1, mass2, v1]
              properties:
                mass1: {type: number, description: Mass of the moving body in kg.}
                mass2: {type: number, description: 'Mass of the body that is struck, in kg.'}
                v1: {type: integer, description: Speed of the moving body in m/s.}
                v2: {type: integer, default: 0, description: Speed of the struck body in m/s.}
      responses: {"204": {description: Done.}}
  /collide_inelastic:
    post:
      operationId: collide_inelastic
      summary: Find the common speed of two bodies that stick together on impact.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mass1, mass2, v1]
              properties:
                mass1: {type: integer, description: Mass of the striking body in kg.}
                mass2: {type: integer, description: Mass of the other body in kg.}
                v1: {type: integer, description: Speed of the striking body in m/s.}
                report_loss: {type: boolean, default: false, description: Also return the kinetic energy that is dissipated.}
      responses: {"204": {description: Done.}}
  /inclineAccel:
    post:
      operationId: inclineAccel
      summary: Compute the acceleration of a block on a slope.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [theta, mu]
              properties:
                theta: {type: integer, description: Angle of the slope in degrees.}
                mu: {type: number, description: Coefficient of kinetic friction.}
                g: {type: number, default: 9.81, description: Gravity in m/s^2.}
                page: {type: integer, default: 1, description: The page of results.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /kinematics_displacement:
    post:
      operationId: kinematics_displacement
      summary: Calculate the distance covered under constant acceleration.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [u, a, t]
              properties:
                u: {type: integer, description: Initial velocity in m/s.}
                a: {type: number, description: Acceleration in m/s^2.}
                t: {type: integer, description: Elapsed time in seconds.}
      responses: {"204": {description: Done.}}
  /Gearbox_OutputTorque:
    post:
      operationId: Gearbox_OutputTorque
      summary: Work out the torque on the output shaft of a gear pair.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [teeth_driver, teeth_driven, torque_in]
              properties:
                teeth_driver: {type: integer, description: Teeth on the input gear.}
                teeth_driven: {type: integer, description: Teeth on the output gear.}
                torque_in: {type: number, description: Input torque in N·m.}
                eta: {type: number, default: 1.0, description: 'Efficiency as a fraction, such as 0.8.'}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /Gearbox_OutputSpeed:
    post:
      operationId: Gearbox_OutputSpeed
      summary: Work out how fast the output shaft of a gear pair turns.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [teeth_driver, teeth_driven, rpm_in]
              properties:
                teeth_driver: {type: integer, description: Teeth on the input gear.}
                teeth_driven: {type: integer, description: Teeth on the output gear.}
                rpm_in: {type: integer, description: Input speed in rev/min.}
                backlash_deg: {type: number, default: 0.0, description: Play between the teeth.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /moi:
    post:
      operationId: moi
      summary: Get a moment of inertia.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [body, m, r]
              properties:
                body: {type: string, enum: [solid_cylinder, thin_ring, solid_sphere, spherical_shell], description: The shape.}
                m: {type: number, description: 'Mass, kg.'}
                r: {type: number, description: 'Radius, m.'}
                axis_offset: {type: number, default: 0.0, description: 'Distance of the axis from the centre, m.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /centre_of_mass_pair:
    post:
      operationId: centre_of_mass_pair
      summary: Locate the balance point of two weights on a light rod.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [left, right]
              properties:
                left:
                  type: object
                  required: [left_kg, left_x]
                  properties:
                    left_kg: {type: number, description: Mass on the left.}
                    left_x: {type: integer, description: Its position in cm.}
                right:
                  type: object
                  required: [right_kg, right_x]
                  properties:
                    right_kg: {type: number, description: Mass on the right.}
                    right_x: {type: integer, description: Its position in cm.}
      responses: {"204": {description: Done.}}
  /springs_combine:
    post:
      operationId: springs_combine
      summary: Combine several springs into one equivalent stiffness.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [k_values, arrangement]
              properties:
                k_values: {type: array, items: {type: number}, description: The spring rates in N/mm.}
                arrangement: {type: string, enum: [series, parallel, series, parallel], description: How they are joined.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /save_rig_run:
    post:
      operationId: save_rig_run
      summary: Store a run of the vibration test rig.
      tags: [mechanics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [run_title, channels, recorded_on]
              properties:
                run_title: {type: string, description: 'The title, exactly as given.'}
                channels: {type: array, items: {type: string}, description: The channels to keep.}
                recorded_on: {type: string, description: 'The day, as YYYY-MM-DD.'}
                overwrite: {type: boolean, default: false, description: Replace a run with the same title.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /refraction_angle:
    post:
      operationId: refraction_angle
      summary: Apply Snell's law to a ray that crosses a boundary.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [n1, n2, incidence_deg]
              properties:
                n1: {type: number, description: Refractive index of the medium that the ray leaves.}
                n2: {type: number, description: Refractive index of the medium that it enters.}
                incidence_deg: {type: integer, description: Angle from the normal.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /critical_angle:
    post:
      operationId: critical_angle
      summary: Find the angle at which total internal reflection begins.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [n_dense, n_rare]
              properties:
                n_dense: {type: number, description: Index of the medium that holds the light.}
                n_rare: {type: number, description: Index of the surrounding medium.}
                radians: {type: boolean, default: false, description: Answer in radians.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /doubleSlitSpacing:
    post:
      operationId: doubleSlitSpacing
      summary: Compute the distance between bright fringes behind two slits.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lambda_nm, d_mm, L]
              properties:
                lambda_nm: {type: integer, description: Wavelength in nanometres.}
                d_mm: {type: number, description: Slit separation in millimetres.}
                L: {type: number, description: Distance to the screen in metres.}
                medium_index: {type: number, default: 1.0, description: Index of the medium.}
      responses: {"204": {description: Done.}}
  /singleSlitWidth:
    post:
      operationId: singleSlitWidth
      summary: Compute the width of the central bright band behind one slit.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lambda_nm, a_mm, L]
              properties:
                lambda_nm: {type: integer, description: Wavelength in nanometres.}
                a_mm: {type: number, description: Slit opening in millimetres.}
                L: {type: number, description: Distance to the screen in metres.}
      responses: {"204": {description: Done.}}
  /camera_depth_of_field:
    post:
      operationId: camera_depth_of_field
      summary: Work out the range of distances that a photograph renders sharply.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lens, subject_m]
              properties:
                lens:
                  type: object
                  required: [focal_mm, f_number]
                  properties:
                    focal_mm: {type: integer, description: Focal length.}
                    f_number: {type: number, description: Aperture.}
                subject_m: {type: number, description: Focus distance in metres.}
                sensor: {type: string, enum: [full_frame, aps_c, mft, medium_format], default: full_frame, description: The sensor size.}
      responses: {"204": {description: Done.}}
  /thin_lens_stack:
    post:
      operationId: thin_lens_stack
      summary: Add up thin lenses in contact into one focal length.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dioptres]
              properties:
                dioptres: {type: array, items: {type: number}, description: The power of each lens.}
                out_unit: {type: string, enum: [mm, cm, in], default: mm, description: Unit of the answer.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /fiber_link_budget:
    post:
      operationId: fiber_link_budget
      summary: Check whether enough light reaches the end of an optical fibre.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tx_dbm, rx_sensitivity_dbm, length_km, splices]
              properties:
                tx_dbm: {type: integer, description: Launch power in dBm.}
                rx_sensitivity_dbm: {type: integer, description: The weakest signal that the receiver accepts.}
                length_km: {type: number, description: Length of the span.}
                splices: {type: integer, description: Number of splices.}
                loss_per_km: {type: number, default: 0.35, description: Attenuation in dB/km.}
                connectors: {type: integer, default: 2, description: Number of connectors.}
                margin_db: {type: integer, default: 3, description: Safety margin.}
      responses: {"204": {description: Done.}}
  /order_coated_optic:
    post:
      operationId: order_coated_optic
      summary: Order a lens or mirror with coatings.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [part_name, coatings, qty, ship_to]
              properties:
                part_name: {type: string, description: The catalogue name.}
                coatings: {type: array, items: {type: string}, description: The coatings.}
                qty: {type: integer, description: How many.}
                ship_to: {type: string, description: Two-letter ISO code of the country.}
      responses: {"204": {description: Done.}}
  /laser_goggles_od:
    post:
      operationId: laser_goggles_od
      summary: Find the optical density that laser goggles need.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [power_w, wavelength]
              properties:
                power_w: {type: number, description: Beam power in watts.}
                wavelength: {type: integer, enum: [532, 650, 450, 1064], description: The laser line in nm.}
                pulsed: {type: boolean, default: false, description: True for a pulsed source.}
                exposure_s: {type: number, default: 0.25, description: Assumed exposure.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /filter_absorbance:
    post:
      operationId: filter_absorbance
      summary: Convert transmission to absorbance.
      tags: [optics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [transmission_pct]
              properties:
                transmission_pct: {type: number, description: 'Light let through, in percent (50 for half).'}
                layers: {type: integer, default: 1, description: Number of identical filters.}
      responses: {"204": {description: Done.}}
  /wall_conduction:
    post:
      operationId: wall_conduction
      summary: Calculate the heat that flows through a flat slab.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [k, area_m2, thickness_mm, t_warm, t_cold]
              properties:
                k: {type: number, description: Conductivity in W/(m·K).}
                area_m2: {type: number, description: Face area.}
                thickness_mm: {type: integer, description: Thickness.}
                t_warm: {type: integer, description: Temperature of the warm face in °C.}
                t_cold: {type: integer, description: Temperature of the cold face in °C.}
      responses: {"204": {description: Done.}}
  /surface_radiation:
    post:
      operationId: surface_radiation
      summary: Calculate the power that a hot surface radiates.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [emissivity, area_m2, temp_k]
              properties:
                emissivity: {type: number, description: From 0 to 1.}
                area_m2: {type: number, description: Surface area.}
                temp_k: {type: integer, description: Its temperature in kelvin.}
                surroundings_k: {type: integer, default: 293, description: Temperature around it in kelvin.}
      responses: {"204": {description: Done.}}
  /hx_lmtd:
    post:
      operationId: hx_lmtd
      summary: Compute the log-mean temperature difference of a heat exchanger.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hot, cold]
              properties:
                hot:
                  type: object
                  required: [hot_in, hot_out]
                  properties:
                    hot_in: {type: integer, description: 'Inlet, °C.'}
                    hot_out: {type: integer, description: 'Outlet, °C.'}
                cold:
                  type: object
                  required: [cold_in, cold_out]
                  properties:
                    cold_in: {type: integer, description: 'Inlet, °C.'}
                    cold_out: {type: integer, description: 'Outlet, °C.'}
                flow: {type: string, enum: [counter, parallel], default: counter, description: How the streams run.}
      responses: {"204": {description: Done.}}
  /carnot_engine_limit:
    post:
      operationId: carnot_engine_limit
      summary: Give the best possible efficiency of a heat engine.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Th, Tc]
              properties:
                Th: {type: integer, description: 'Source temperature, K.'}
                Tc: {type: integer, description: 'Sink temperature, K.'}
      responses: {"204": {description: Done.}}
  /carnot_fridge_limit:
    post:
      operationId: carnot_fridge_limit
      summary: Give the best possible coefficient of performance of a refrigerator.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Th, Tc]
              properties:
                Th: {type: integer, description: 'Room temperature, K.'}
                Tc: {type: integer, description: 'Cabinet temperature, K.'}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /expandLinear:
    post:
      operationId: expandLinear
      summary: Predict how much a bar lengthens when warmed.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [material, length_m, deltaT]
              properties:
                material: {type: string, enum: [Al, Cu, Fe, Ti, Zn, Pb], description: Chemical symbol of the metal.}
                length_m: {type: number, description: Starting length.}
                deltaT: {type: integer, description: Rise in kelvin.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /expandVolume:
    post:
      operationId: expandVolume
      summary: Predict how much a liquid swells when warmed.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [liquid, litres, deltaT]
              properties:
                liquid: {type: string, description: The liquid.}
                litres: {type: integer, description: Starting volume.}
                deltaT: {type: integer, description: Rise in kelvin.}
                vessel_material: {type: string, description: Allow for the container's own growth.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /get_dew_point:
    post:
      operationId: get_dew_point
      summary: Find the temperature at which moisture condenses out of air.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dry_bulb_c, rh]
              properties:
                dry_bulb_c: {type: number, description: Air temperature.}
                rh: {type: number, description: Relative humidity as a fraction of 1.}
                pressure_kpa: {type: number, default: 101.3, description: Air pressure.}
                include_enthalpy: {type: boolean, default: false, description: Also return the enthalpy of the air.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /steam_table_lookup:
    post:
      operationId: steam_table_lookup
      summary: Read properties of steam from the tables.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [p_bar, properties]
              properties:
                p_bar: {type: number, description: Absolute pressure.}
                properties: {type: array, items: {type: string}, description: The columns wanted.}
                temp_c: {type: integer, description: 'Temperature, if superheated.'}
                formulation: {type: string, enum: [IF97, IAPWS95], default: IF97, description: Which tables.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Thermography_BookScan:
    post:
      operationId: Thermography_BookScan
      summary: Book an infrared inspection of equipment.
      tags: [thermal]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [asset, day, start]
              properties:
                asset: {type: string, description: The equipment's name in the register.}
                day: {type: string, description: YYYY-MM-DD.}
                start: {type: string, description: '24-hour HH:MM.'}
                remark: {type: string, description: 'A note for the inspector, word for word.'}
      responses: {"204": {description: Done.}}
  /reynolds:
    post:
      operationId: reynolds
      summary: Compute a Reynolds number.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rho, v, D, mu]
              properties:
                rho: {type: integer, description: Density in kg/m^3.}
                v: {type: number, description: Velocity in m/s.}
                D: {type: number, description: Pipe diameter in m.}
                mu: {type: number, description: Dynamic viscosity in Pa·s.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /pipe_head_loss:
    post:
      operationId: pipe_head_loss
      summary: Estimate the friction loss along a pipe and its fittings.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length_m, bore_mm, flow_lps]
              properties:
                length_m: {type: integer, description: Length of the run.}
                bore_mm: {type: integer, description: Inside diameter.}
                flow_lps: {type: number, description: Flow in litres a second.}
                fittings: {type: array, items: {type: string}, description: Fittings on the run.}
                roughness_mm: {type: number, default: 0.045, description: Wall roughness.}
      responses: {"204": {description: Done.}}
  /pump_shaft_power:
    post:
      operationId: pump_shaft_power
      summary: Size the motor of a pump.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [q_m3h, head_m, efficiency]
              properties:
                q_m3h: {type: integer, description: Flow in cubic metres an hour.}
                head_m: {type: number, description: Total head.}
                efficiency: {type: number, description: 'Pump efficiency, as a fraction.'}
                sg: {type: number, default: 1.0, description: Specific gravity of the liquid.}
      responses: {"204": {description: Done.}}
  /tankDrainTime:
    post:
      operationId: tankDrainTime
      summary: Compute how long a tank takes to empty through a hole.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tankDiameter, holeDiameter, startLevel, endLevel]
              properties:
                tankDiameter: {type: number, description: In metres.}
                holeDiameter: {type: integer, description: In millimetres.}
                startLevel: {type: number, description: 'Depth at first, in metres.'}
                endLevel: {type: number, description: 'Depth at the end, in metres.'}
                Cd: {type: number, default: 0.61, description: Discharge coefficient.}
      responses: {"204": {description: Done.}}
  /tankFillTime:
    post:
      operationId: tankFillTime
      summary: Compute how long a tank takes to fill from a steady supply.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [capacity, inflow]
              properties:
                capacity: {type: integer, description: In litres.}
                inflow: {type: integer, description: In litres a minute.}
                alreadyFull: {type: integer, default: 0, description: 'How full it is to begin with, in percent.'}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /weir_discharge:
    post:
      operationId: weir_discharge
      summary: Turn the water level over a weir into a flow.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [notch, head_cm]
              properties:
                notch: {type: string, enum: [v_notch, rectangular, cipolletti], description: The shape of the opening.}
                head_cm: {type: number, description: Level above the crest.}
                crest_width_m: {type: number, description: Width of the crest.}
                submerged: {type: boolean, default: false, description: Whether the downstream level is over the crest.}
      responses: {"204": {description: Done.}}
  /drag_force_on:
    post:
      operationId: drag_force_on
      summary: Calculate the drag on an object that moves through a fluid.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cd, frontal_area, speed]
              properties:
                cd: {type: number, description: Drag coefficient.}
                frontal_area: {type: number, description: In square metres.}
                speed: {type: integer, description: In m/s.}
                fluid: {type: string, enum: [air, fresh_water, sea_water], default: air, description: What it moves through.}
      responses: {"204": {description: Done.}}
  /drag_coefficient_from:
    post:
      operationId: drag_coefficient_from
      summary: Deduce a drag coefficient from a measured force in air.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [force_n, frontal_area, speed]
              properties:
                force_n: {type: number, description: The measured drag.}
                frontal_area: {type: number, description: In square metres.}
                speed: {type: integer, description: In m/s.}
                air_density: {type: number, default: 1.225, description: In kg/m^3.}
      responses: {"204": {description: Done.}}
  /cfd_submit_case:
    post:
      operationId: cfd_submit_case
      summary: Queue a flow simulation on the cluster.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [case_name, cells, turbulence, fields]
              properties:
                case_name: {type: string, description: The name of the case.}
                cells: {type: integer, description: Size of the mesh.}
                turbulence: {type: string, enum: [k_epsilon, k_omega_sst, les, sa], description: The model.}
                fields: {type: array, items: {type: string}, description: The fields to write out.}
                notify: {type: boolean, default: false, description: Send a message on completion.}
                cores: {type: integer, default: 64, description: Processor cores.}
      responses: {"204": {description: Done.}}
  /hydraulic_press_force:
    post:
      operationId: hydraulic_press_force
      summary: Find the output force of a hydraulic press.
      tags: [fluids]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [small_piston_mm, large_piston_mm, effort_n]
              properties:
                small_piston_mm: {type: integer, description: Diameter of the input piston.}
                large_piston_mm: {type: integer, description: Diameter of the ram.}
                effort_n: {type: integer, description: Force applied.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /rt60_sabine:
    post:
      operationId: rt60_sabine
      summary: Estimate the reverberation time of a room.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, absorption]
              properties:
                room:
                  type: object
                  required: [length, width, height]
                  properties:
                    length: {type: number, description: In metres.}
                    width: {type: number, description: In metres.}
                    height: {type: number, description: In metres.}
                absorption: {type: number, description: 'Mean share of sound that the surfaces absorb, as a fraction.'}
                occupied: {type: boolean, default: false, description: Count people as absorbers.}
      responses: {"204": {description: Done.}}
  /db_sum:
    post:
      operationId: db_sum
      summary: Add sound levels together.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [levels]
              properties:
                levels: {type: array, items: {type: number}, description: The level of each source in dB.}
                coherent: {type: boolean, default: false, description: Whether the sources are coherent.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /db_average:
    post:
      operationId: db_average
      summary: Take the energy average of sound level readings.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [levels]
              properties:
                levels: {type: array, items: {type: number}, description: The readings in dB.}
                weighting: {type: string, enum: [A, C, Z], default: A, description: The frequency weighting used.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /spl_at_distance:
    post:
      operationId: spl_at_distance
      summary: Predict the sound level at another distance from a source.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [known_db, r1, r2]
              properties:
                known_db: {type: integer, description: The measured level.}
                r1: {type: number, description: 'Where it was measured, in metres.'}
                r2: {type: integer, description: 'The distance of interest, in metres.'}
                source_type: {type: string, enum: [point, line], default: point, description: How the source spreads.}
                request_id: {type: string, description: An id for tracing.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /Doppler_Heard:
    post:
      operationId: Doppler_Heard
      summary: Find the pitch that a listener hears from a moving source.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [f0, source_speed, approaching]
              properties:
                f0: {type: integer, description: Emitted frequency in Hz.}
                source_speed: {type: integer, description: In m/s.}
                approaching: {type: boolean, description: True if the source nears the listener.}
                c: {type: integer, default: 343, description: Speed of sound in m/s.}
      responses: {"204": {description: Done.}}
  /pipeResonanceOpen:
    post:
      operationId: pipeResonanceOpen
      summary: List the resonances of a tube that is open at both ends.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [len_cm]
              properties:
                len_cm: {type: number, description: Length of the tube.}
                harmonics: {type: integer, default: 3, description: How many to list.}
                air_c: {type: integer, default: 20, description: Air temperature in Celsius.}
      responses: {"204": {description: Done.}}
  /pipeResonanceStopped:
    post:
      operationId: pipeResonanceStopped
      summary: List the resonances of a tube that is closed at one end.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [len_cm]
              properties:
                len_cm: {type: number, description: Length of the tube.}
                harmonics: {type: integer, default: 3, description: How many to list.}
                air_c: {type: integer, default: 20, description: Air temperature in Celsius.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /noise_dose_check:
    post:
      operationId: noise_dose_check
      summary: Work out a worker's daily noise dose.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [level_dba, shift_start, hours]
              properties:
                level_dba: {type: integer, description: The A-weighted level.}
                shift_start: {type: string, description: 'When exposure starts, as HH:MM.'}
                hours: {type: number, description: Length of exposure in hours.}
                protectors: {type: array, items: {type: string}, description: Hearing protection worn.}
                exchange_rate: {type: integer, enum: [3, 5], default: 3, description: Decibels per doubling.}
      responses: {"204": {description: Done.}}
  /tag_field_recording:
    post:
      operationId: tag_field_recording
      summary: Add a caption and keywords to a sound recording.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [clip_id, caption, keywords]
              properties:
                clip_id: {type: string, description: The recording.}
                caption: {type: string, description: 'The caption, verbatim.'}
                keywords: {type: array, items: {type: string}, description: Search terms.}
      responses: {"204": {description: Done.}}
  /echo_range:
    post:
      operationId: echo_range
      summary: Turn the delay of an echo into a distance.
      tags: [acoustics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [delay_ms]
              properties:
                delay_ms: {type: integer, description: Round trip in milliseconds.}
                medium: {type: string, enum: [air, water, steel, concrete], default: air, description: What the sound travels through.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /tensile_stress:
    post:
      operationId: tensile_stress
      summary: Compute the stress in a round bar under a pull.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [load_n, dia_mm]
              properties:
                load_n: {type: integer, description: The force in newtons.}
                dia_mm: {type: number, description: The bar's diameter.}
                yield_mpa: {type: integer, description: 'Yield strength, to get a safety factor.'}
      responses: {"204": {description: Done.}}
  /tensile_strain:
    post:
      operationId: tensile_strain
      summary: Compute the strain of a stretched specimen.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [L0, Lf]
              properties:
                L0: {type: number, description: 'Gauge length before, in mm.'}
                Lf: {type: number, description: 'Gauge length after, in mm.'}
                true_strain: {type: boolean, default: false, description: Return true strain.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /hardness_convert:
    post:
      operationId: hardness_convert
      summary: Convert a hardness reading between scales.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reading, to_scale]
              properties:
                reading: {type: integer, description: The Rockwell C value.}
                to_scale: {type: string, enum: [HV, HB, HK, HS], description: The scale wanted.}
                alloy_family: {type: string, default: steel, description: Which table to use.}
      responses: {"204": {description: Done.}}
  /Composite_RuleOfMixtures:
    post:
      operationId: Composite_RuleOfMixtures
      summary: Estimate the stiffness of a fibre composite.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Ef, Em, Vf]
              properties:
                Ef: {type: integer, description: 'Fibre modulus, GPa.'}
                Em: {type: number, description: 'Matrix modulus, GPa.'}
                Vf: {type: number, description: 'Fibre share by volume, as a fraction.'}
                direction: {type: string, enum: [longitudinal, transverse], default: longitudinal, description: The direction of loading.}
      responses: {"204": {description: Done.}}
  /fatigue_life_cycles:
    post:
      operationId: fatigue_life_cycles
      summary: Estimate how many load cycles a part survives.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [s_max, s_min, uts]
              properties:
                s_max: {type: integer, description: 'Peak stress, MPa.'}
                s_min: {type: integer, description: 'Lowest stress, MPa.'}
                uts: {type: integer, description: 'Ultimate strength, MPa.'}
                finish: {type: string, enum: [polished, machined, as_forged], default: machined, description: The surface.}
                reliability: {type: number, default: 0.5, description: Share that must survive.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /fatigue_allowable_stress:
    post:
      operationId: fatigue_allowable_stress
      summary: Find the stress amplitude that a part can bear for a target life.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cycles, uts]
              properties:
                cycles: {type: integer, description: The life required.}
                uts: {type: integer, description: 'Ultimate strength, MPa.'}
                kt: {type: number, default: 1.0, description: Stress concentration factor.}
      responses: {"204": {description: Done.}}
  /find_alloys:
    post:
      operationId: find_alloys
      summary: Search the alloy database by what the alloys contain.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [contains]
              properties:
                contains: {type: array, items: {type: string}, description: 'Element symbols, such as ''Si''.'}
                min_yield: {type: integer, description: Least yield strength in MPa.}
                weldable: {type: boolean, default: false, description: Only weldable grades.}
                max_results: {type: integer, default: 20, description: How many to return.}
      responses: {"204": {description: Done.}}
  /carbonEquivalent:
    post:
      operationId: carbonEquivalent
      summary: Rate the weldability of a steel from its composition.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [c_pct, mn_pct, cr_pct]
              properties:
                c_pct: {type: number, description: 'Carbon, in percent by weight.'}
                mn_pct: {type: number, description: 'Manganese, in percent.'}
                cr_pct: {type: number, description: 'Chromium, in percent.'}
                mo_pct: {type: number, default: 0.0, description: 'Molybdenum, in percent.'}
                ni_pct: {type: number, default: 0.0, description: 'Nickel, in percent.'}
                v_pct: {type: number, default: 0.0, description: 'Vanadium, in percent.'}
                cu_pct: {type: number, default: 0.0, description: 'Copper, in percent.'}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /corrosion_rate_coupon:
    post:
      operationId: corrosion_rate_coupon
      summary: Derive a corrosion rate from a coupon's loss of weight.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [before_g, after_g, area_cm2, exposure_days]
              properties:
                before_g: {type: number, description: Mass at the start.}
                after_g: {type: number, description: Mass at the end.}
                area_cm2: {type: integer, description: Exposed area.}
                exposure_days: {type: integer, description: 'Time exposed, in days.'}
                density: {type: number, default: 7.87, description: In g/cm^3.}
      responses: {"204": {description: Done.}}
  /mill_cert_fetch:
    post:
      operationId: mill_cert_fetch
      summary: Retrieve the test certificate of a batch of metal.
      tags: [materials]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [heat_no, producer]
              properties:
                heat_no: {type: string, description: The heat number.}
                producer: {type: string, description: The mill's full name.}
                lang: {type: string, default: en, description: ISO 639-1 code of the language.}
                source: {type: string, description: The provider to ask. Any by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /identify_mineral:
    post:
      operationId: identify_mineral
      summary: Suggest minerals that fit what is seen in a hand specimen.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mohs, lustre, colours]
              properties:
                mohs: {type: number, description: Scratch hardness.}
                lustre: {type: string, enum: [vitreous, metallic, earthy, adamantine, resinous], description: How it shines.}
                colours: {type: array, items: {type: string}, description: The colours seen.}
                effervesces: {type: boolean, default: false, description: Reacts with dilute HCl.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /dip_true:
    post:
      operationId: dip_true
      summary: Recover the true dip of a bed from an apparent dip.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [apparent, angle_to_strike]
              properties:
                apparent: {type: integer, description: 'The dip seen in the section, in degrees.'}
                angle_to_strike: {type: integer, description: Angle between the section and the strike.}
      responses: {"204": {description: Done.}}
  /dip_apparent:
    post:
      operationId: dip_apparent
      summary: Find the dip that a bed shows in an oblique section.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [true_dip, angle_to_strike]
              properties:
                true_dip: {type: integer, description: 'The full dip, in degrees.'}
                angle_to_strike: {type: integer, description: Angle between the section and the strike.}
                exaggeration: {type: integer, default: 1, description: Vertical exaggeration of the drawing.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /seismo_epicentre_distance:
    post:
      operationId: seismo_epicentre_distance
      summary: Estimate the distance to an earthquake from the lag between its waves.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sp_lag_s]
              properties:
                sp_lag_s: {type: number, description: Seconds between the P and S arrivals.}
                vp: {type: number, default: 6.0, description: P speed in km/s.}
                vs: {type: number, default: 3.5, description: S speed in km/s.}
      responses: {"204": {description: Done.}}
  /overburdenPressure:
    post:
      operationId: overburdenPressure
      summary: Compute the pressure of the rock above a given depth.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [depthM, bulkDensity]
              properties:
                depthM: {type: integer, description: Depth in metres.}
                bulkDensity: {type: integer, description: Mean density in kg/m^3.}
                effective: {type: boolean, default: false, description: Subtract the pressure of the pore water.}
      responses: {"204": {description: Done.}}
  /period_for_age:
    post:
      operationId: period_for_age
      summary: Name the geological time unit for an age.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [years_ago]
              properties:
                years_ago: {type: integer, description: Age in years.}
                rank: {type: string, enum: [eon, era, period, epoch], default: period, description: The level of the unit.}
      responses: {"204": {description: Done.}}
  /Borehole_LogInterval:
    post:
      operationId: Borehole_LogInterval
      summary: Record a layer in a borehole log.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hole, interval, description]
              properties:
                hole: {type: string, description: The borehole.}
                interval:
                  type: object
                  required: [top, base]
                  properties:
                    top: {type: number, description: Upper depth in metres.}
                    base: {type: number, description: Lower depth in metres.}
                description: {type: string, description: 'The logger''s words, unchanged.'}
                recovery_pct: {type: integer, description: 'Core recovered, in percent.'}
      responses: {"204": {description: Done.}}
  /ore_contained_metal:
    post:
      operationId: ore_contained_metal
      summary: Compute the metal held in a deposit.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tonnes, grade_pct, commodity]
              properties:
                tonnes: {type: integer, description: Tonnes of ore.}
                grade_pct: {type: number, description: 'Grade in percent, so 1.5 for 1.5%.'}
                commodity: {type: string, enum: [Cu, Zn, Ni, Sn, Li], description: The metal's symbol.}
                dilution: {type: number, default: 0.0, description: Waste mixed in.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /ore_cutoff_grade:
    post:
      operationId: ore_cutoff_grade
      summary: Compute the lowest grade that is worth mining.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cost_per_t, metal_price, recovery]
              properties:
                cost_per_t: {type: integer, description: Cost of mining and milling a tonne of ore.}
                metal_price: {type: integer, description: Price of a tonne of metal.}
                recovery: {type: number, description: 'Share won in the mill, as a fraction.'}
      responses: {"204": {description: Done.}}
  /volcano_bulletin:
    post:
      operationId: volcano_bulletin
      summary: Fetch the observatory's bulletin for a volcano.
      tags: [geology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [volcano, issued]
              properties:
                volcano: {type: string, description: Its name.}
                issued: {type: string, description: 'Day of issue, YYYY-MM-DD.'}
                sections: {type: array, items: {type: string}, description: Only these parts.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /seawater_density:
    post:
      operationId: seawater_density
      summary: Compute the density of seawater.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [S, T]
              properties:
                S: {type: number, description: Practical salinity.}
                T: {type: number, description: Temperature in °C.}
                p_dbar: {type: integer, default: 0, description: Sea pressure in decibars.}
                eos: {type: string, enum: [TEOS10, EOS80], default: TEOS10, description: Equation of state.}
      responses: {"204": {description: Done.}}
  /seawater_sound_speed:
    post:
      operationId: seawater_sound_speed
      summary: Compute how fast sound travels in seawater.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [S, T, z]
              properties:
                S: {type: number, description: Practical salinity.}
                T: {type: number, description: Temperature in °C.}
                z: {type: integer, description: Depth in metres.}
      responses: {"204": {description: Done.}}
  /tsunami_travel_time:
    post:
      operationId: tsunami_travel_time
      summary: Estimate when a tsunami reaches a coast.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [distance_km, mean_depth_m, origin_time]
              properties:
                distance_km: {type: integer, description: Distance from the source.}
                mean_depth_m: {type: integer, description: Average depth on the way.}
                origin_time: {type: string, description: 'Time of the quake, HH:MM on the 24-hour clock.'}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /swellPowerPerMetre:
    post:
      operationId: swellPowerPerMetre
      summary: Compute the energy flux of ocean waves.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Hs, Te]
              properties:
                Hs: {type: number, description: Significant height in metres.}
                Te: {type: integer, description: Period in seconds.}
                rho: {type: integer, default: 1025, description: Water density.}
      responses: {"204": {description: Done.}}
  /swellWavelength:
    post:
      operationId: swellWavelength
      summary: Compute the distance between wave crests.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Te]
              properties:
                Te: {type: integer, description: Period in seconds.}
                depth: {type: number, description: Water depth in metres. Deep water is assumed without it.}
      responses: {"204": {description: Done.}}
  /argo_profiles_near:
    post:
      operationId: argo_profiles_near
      summary: Find drifting float profiles around a position.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [position, radius_km, variables]
              properties:
                position: {type: array, items: {type: number}, description: 'As [latitude, longitude].'}
                radius_km: {type: integer, description: Search radius.}
                variables: {type: array, items: {type: string}, description: What must have been measured.}
                since: {type: string, description: 'Earliest day, YYYY-MM-DD.'}
                qc_only: {type: boolean, default: false, description: Only checked data.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /Cruise_RequestShipTime:
    post:
      operationId: Cruise_RequestShipTime
      summary: Apply for days on a research vessel.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [project, sea_days, depart, gear]
              properties:
                project: {type: string, description: The proposal's title.}
                sea_days: {type: integer, description: Days at sea.}
                depart: {type: string, description: 'Sailing day, YYYY-MM-DD.'}
                gear: {type: array, items: {type: string}, description: Equipment needed.}
                berths: {type: integer, default: 12, description: Scientists aboard.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /ekman_transport:
    post:
      operationId: ekman_transport
      summary: Compute the water that the wind drives sideways.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tau, lat, hemisphere]
              properties:
                tau: {type: number, description: Wind stress in N/m^2.}
                lat: {type: integer, description: Degrees from the equator.}
                hemisphere: {type: string, enum: ["N", S], description: Which side of the equator.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /mix_water_masses:
    post:
      operationId: mix_water_masses
      summary: Give the temperature and salinity of a blend of two water masses.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [upper, lower, upper_share]
              properties:
                upper:
                  type: object
                  required: [upper_temp, upper_sal]
                  properties:
                    upper_temp: {type: number, description: °C.}
                    upper_sal: {type: number, description: PSU.}
                lower:
                  type: object
                  required: [lower_temp, lower_sal]
                  properties:
                    lower_temp: {type: number, description: °C.}
                    lower_sal: {type: number, description: PSU.}
                upper_share: {type: number, description: 'Share of the upper water, as a fraction.'}
                source: {type: string, description: The provider to ask. Any by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /coral_heat_stress:
    post:
      operationId: coral_heat_stress
      summary: Add up the degree heating weeks on a reef.
      tags: [oceans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weekly_sst, summer_max]
              properties:
                weekly_sst: {type: array, items: {type: number}, description: 'Sea temperature for each week, °C.'}
                summer_max: {type: number, description: 'The usual warmest monthly mean, °C.'}
                reef: {type: string, description: A label for the site.}
                page: {type: integer, default: 1, description: The page of results.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /hardy_weinberg_expected:
    post:
      operationId: hardy_weinberg_expected
      summary: Predict genotype counts from an allele's frequency.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [q, "N"]
              properties:
                q: {type: number, description: 'Frequency of the rarer allele, as a fraction.'}
                "N": {type: integer, description: Size of the population.}
                inbreeding_F: {type: number, default: 0.0, description: Inbreeding coefficient.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /hardy_weinberg_test:
    post:
      operationId: hardy_weinberg_test
      summary: Test observed genotype counts for departure from equilibrium.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hom_dominant, het, hom_recessive]
              properties:
                hom_dominant: {type: integer, description: Count of AA.}
                het: {type: integer, description: Count of Aa.}
                hom_recessive: {type: integer, description: Count of aa.}
                exact: {type: boolean, default: false, description: Use the exact test.}
      responses: {"204": {description: Done.}}
  /primer_tm:
    post:
      operationId: primer_tm
      summary: Compute a primer's melting temperature.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [oligo]
              properties:
                oligo: {type: string, description: 'The bases, 5'' to 3''.'}
                na_mM: {type: integer, default: 50, description: Sodium concentration.}
                method: {type: string, enum: [nn, wallace], default: nn, description: How to estimate it.}
                oligo_nM: {type: integer, default: 250, description: Primer concentration.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /restrictionMap:
    post:
      operationId: restrictionMap
      summary: Show where enzymes cut a plasmid.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [construct, enzymes]
              properties:
                construct: {type: string, description: The plasmid's name.}
                enzymes: {type: array, items: {type: string}, description: The enzymes.}
                drawGel: {type: boolean, default: false, description: Also simulate the gel.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /linkage_map_distance:
    post:
      operationId: linkage_map_distance
      summary: Turn counts from a test cross into centimorgans.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recombinants, total]
              properties:
                recombinants: {type: integer, description: Offspring with new combinations.}
                total: {type: integer, description: All the offspring.}
                mapping_fn: {type: string, enum: [none, haldane, kosambi], default: none, description: Correction for double crossovers.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /seq_coverage_depth:
    post:
      operationId: seq_coverage_depth
      summary: Compute the mean depth of a sequencing run.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [n_reads, read_len, genome_bp]
              properties:
                n_reads: {type: integer, description: Number of reads.}
                read_len: {type: integer, enum: [75, 100, 150, 250], description: Bases per read.}
                genome_bp: {type: integer, description: Size of the genome.}
                duplicate_rate: {type: number, default: 0.0, description: 'Duplicates, as a fraction.'}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /seq_reads_required:
    post:
      operationId: seq_reads_required
      summary: Compute how many reads a target depth calls for.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [depth_x, read_len, genome_bp]
              properties:
                depth_x: {type: integer, description: The coverage wanted.}
                read_len: {type: integer, enum: [75, 100, 150, 250], description: Bases per read.}
                genome_bp: {type: integer, description: Size of the genome.}
                paired: {type: boolean, default: false, description: Paired-end sequencing.}
      responses: {"204": {description: Done.}}
  /Variant_Annotate:
    post:
      operationId: Variant_Annotate
      summary: Look up what is known of a genetic variant.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [locus, ref, alt]
              properties:
                locus:
                  type: object
                  required: [chrom, pos]
                  properties:
                    chrom: {type: integer, description: The chromosome.}
                    pos: {type: integer, description: The position.}
                ref: {type: string, enum: [A, G], description: 'Reference base, as one letter.'}
                alt: {type: string, enum: [C, T], description: 'Observed base, as one letter.'}
                build: {type: string, enum: [GRCh38, GRCh37], default: GRCh38, description: The assembly.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /breeders_response:
    post:
      operationId: breeders_response
      summary: Predict the gain from one generation of selection.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [h2, herd_mean, parents_mean]
              properties:
                h2: {type: number, description: Heritability as a fraction.}
                herd_mean: {type: number, description: Mean of the whole population.}
                parents_mean: {type: number, description: Mean of those chosen to breed.}
                generations: {type: integer, default: 1, description: Rounds of selection.}
      responses: {"204": {description: Done.}}
  /deposit_sequence:
    post:
      operationId: deposit_sequence
      summary: Submit a sequence record to the archive.
      tags: [genetics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [definition, submitters, release_on]
              properties:
                definition: {type: string, description: The record's one-line title.}
                submitters: {type: array, items: {type: string}, description: Who is credited.}
                release_on: {type: string, description: 'When it goes public, YYYY-MM-DD.'}
                origin: {type: string, description: 'Where it was collected, as an ISO alpha-2 code.'}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /shannon_index:
    post:
      operationId: shannon_index
      summary: Compute the Shannon diversity of a sample.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [counts]
              properties:
                counts: {type: array, items: {type: integer}, description: Individuals of each species.}
                log_base: {type: string, enum: [e, two, ten], default: e, description: Base of the logarithm.}
                evenness: {type: boolean, default: false, description: Also return Pielou's J.}
      responses: {"204": {description: Done.}}
  /simpson_index:
    post:
      operationId: simpson_index
      summary: Compute the Simpson diversity of a sample.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cover]
              properties:
                cover: {type: array, items: {type: number}, description: Abundance or cover of each species.}
                form: {type: string, enum: [complement, inverse, dominance], default: complement, description: Which version.}
      responses: {"204": {description: Done.}}
  /mark_recapture:
    post:
      operationId: mark_recapture
      summary: Estimate a population from two rounds of trapping.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [M, C, R]
              properties:
                M: {type: integer, description: Animals marked in the first round.}
                C: {type: integer, description: Animals caught in the second.}
                R: {type: integer, description: Marked animals among those.}
                chapman: {type: boolean, default: false, description: Use Chapman's estimator.}
      responses: {"204": {description: Done.}}
  /growLogistic:
    post:
      operationId: growLogistic
      summary: Project a population that is limited by its habitat.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [n0, K, r, years]
              properties:
                n0: {type: integer, description: Starting number.}
                K: {type: integer, description: Carrying capacity.}
                r: {type: number, description: Yearly growth rate as a decimal fraction.}
                years: {type: integer, description: 'How far ahead, in years.'}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /growExponential:
    post:
      operationId: growExponential
      summary: Project a population that grows without limit.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [n0, r, years]
              properties:
                n0: {type: integer, description: Starting number.}
                r: {type: number, description: Yearly growth rate as a decimal fraction.}
                years: {type: integer, description: How far ahead.}
                harvest: {type: integer, default: 0, description: Number removed each year.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /predator_prey_sim:
    post:
      operationId: predator_prey_sim
      summary: Simulate a Lotka-Volterra system.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start, alpha, gamma]
              properties:
                start:
                  type: object
                  required: [prey, predators]
                  properties:
                    prey: {type: integer, description: Prey at first.}
                    predators: {type: integer, description: Predators at first.}
                alpha: {type: number, description: Prey birth rate.}
                gamma: {type: number, description: Predator death rate.}
                beta: {type: number, default: 0.01, description: Attack rate.}
                delta: {type: number, default: 0.001, description: Conversion rate.}
                steps: {type: integer, default: 500, description: Time steps.}
      responses: {"204": {description: Done.}}
  /trophic_energy_left:
    post:
      operationId: trophic_energy_left
      summary: Work out the energy that reaches a level of a food chain.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [producer_kj, level]
              properties:
                producer_kj: {type: integer, description: Energy fixed by plants.}
                level: {type: integer, enum: [2, 3, 4], description: 'The trophic level, plants being 1.'}
                transfer_pct: {type: integer, default: 10, description: Percent passed up at each step.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /Quadrat_Record:
    post:
      operationId: Quadrat_Record
      summary: Enter the plants found in a survey square.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [site, taxa, surveyed]
              properties:
                site: {type: string, description: The site's name.}
                taxa: {type: array, items: {type: string}, description: The species present.}
                surveyed: {type: string, description: 'The day, YYYY-MM-DD.'}
                bare_ground_pct: {type: integer, description: Bare soil in percent.}
                side_m: {type: integer, default: 1, description: Side of the square.}
      responses: {"204": {description: Done.}}
  /species_area_loss:
    post:
      operationId: species_area_loss
      summary: Predict the species lost when a habitat shrinks.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [area_before_ha, area_after_ha, richness]
              properties:
                area_before_ha: {type: integer, description: Former extent.}
                area_after_ha: {type: integer, description: Remaining extent.}
                richness: {type: integer, description: Species at first.}
                z: {type: number, default: 0.25, description: Slope of the species-area curve.}
                page: {type: integer, default: 1, description: The page of results.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /camtrap_search:
    post:
      operationId: camtrap_search
      summary: Search the pictures taken by camera traps.
      tags: [ecology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [animals, after]
              properties:
                animals: {type: array, items: {type: string}, description: Species to look for.}
                after: {type: string, description: 'Earliest time of day, as HH:MM.'}
                station: {type: string, description: One camera only.}
                min_confidence: {type: number, default: 0.8, description: 'Least classifier score, as a fraction.'}
                offset: {type: integer, default: 0, description: How many results to skip.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /dose_by_weight:
    post:
      operationId: dose_by_weight
      summary: Work out a dose from body weight.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mg_per_kg, weight_kg, doses_per_day]
              properties:
                mg_per_kg: {type: number, description: The prescribed amount per kilogram per day.}
                weight_kg: {type: number, description: The patient's weight.}
                doses_per_day: {type: integer, description: How many doses a day.}
                cap_mg: {type: integer, description: The most for one dose.}
      responses: {"204": {description: Done.}}
  /dose_by_surface:
    post:
      operationId: dose_by_surface
      summary: Work out a dose from body surface area.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mg_per_m2, patient]
              properties:
                mg_per_m2: {type: integer, description: The amount per square metre.}
                patient:
                  type: object
                  required: [height_cm, weight_kg]
                  properties:
                    height_cm: {type: integer, description: Height.}
                    weight_kg: {type: number, description: Weight.}
                formula: {type: string, enum: [mosteller, dubois, haycock], default: mosteller, description: The BSA formula.}
      responses: {"204": {description: Done.}}
  /ivDripRate:
    post:
      operationId: ivDripRate
      summary: Compute the drops per minute of a gravity infusion.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [volumeMl, overMinutes, dropFactor]
              properties:
                volumeMl: {type: integer, enum: [100, 250, 500, 1000], description: The bag's volume.}
                overMinutes: {type: integer, description: Duration in minutes.}
                dropFactor: {type: integer, enum: [10, 15, 20, 60], description: Drops per mL of the set.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /ivPumpRate:
    post:
      operationId: ivPumpRate
      summary: Compute the pump setting for a weight-based infusion.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mcgKgMin, weightKg, drugMg, bagMl]
              properties:
                mcgKgMin: {type: number, description: The ordered rate in mcg/kg/min.}
                weightKg: {type: integer, description: The patient's weight.}
                drugMg: {type: integer, description: Drug in the bag.}
                bagMl: {type: integer, enum: [50, 100, 250, 500], description: The bag's volume.}
      responses: {"204": {description: Done.}}
  /crcl:
    post:
      operationId: crcl
      summary: Estimate creatinine clearance.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [age, wt, scr, sex]
              properties:
                age: {type: integer, description: In years.}
                wt: {type: integer, description: In kg.}
                scr: {type: number, description: 'Serum creatinine, mg/dL.'}
                sex: {type: string, enum: [F, M, F, M], description: Sex at birth.}
                use_ideal_weight: {type: boolean, default: false, description: Use ideal body weight instead.}
      responses: {"204": {description: Done.}}
  /alligation_mix:
    post:
      operationId: alligation_mix
      summary: Find how much of two strengths to blend for a strength between them.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [strong_pct, weak_pct, target_pct, batch_g]
              properties:
                strong_pct: {type: integer, description: The higher strength in percent.}
                weak_pct: {type: number, description: The lower strength in percent.}
                target_pct: {type: integer, description: The strength wanted in percent.}
                batch_g: {type: integer, description: The amount to make.}
      responses: {"204": {description: Done.}}
  /pk_steady_state:
    post:
      operationId: pk_steady_state
      summary: Predict the average blood level of a drug on repeated dosing.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dose_mg, tau_h, clearance_l_h]
              properties:
                dose_mg: {type: integer, description: Each dose.}
                tau_h: {type: integer, enum: [6, 8, 12, 24], description: Hours between doses.}
                clearance_l_h: {type: number, description: Clearance in L/h.}
                F: {type: number, default: 1.0, description: 'Bioavailability, as a fraction.'}
                updated_since: {type: integer, description: Only what has changed since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /Label_Print:
    post:
      operationId: Label_Print
      summary: Print a dispensing label.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [patient_name, medicine, directions, expires]
              properties:
                patient_name: {type: string, description: Who it is for.}
                medicine: {type: string, description: The medicine.}
                directions: {type: string, description: 'The directions, exactly as dictated.'}
                expires: {type: string, description: 'Use-by date, YYYY-MM-DD.'}
                large_print: {type: boolean, default: false, description: For poor eyesight.}
                page: {type: integer, default: 1, description: The page of results.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /formulary_generics:
    post:
      operationId: formulary_generics
      summary: List cheaper equivalents of medicines.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [medicines, market]
              properties:
                medicines: {type: array, items: {type: string}, description: The medicines.}
                market: {type: string, description: 'The country, as two capital letters.'}
                route: {type: string, enum: [PO, IV, PR], default: PO, description: How it is given.}
      responses: {"204": {description: Done.}}
  /formulary_shortages:
    post:
      operationId: formulary_shortages
      summary: Check whether medicines are in short supply.
      tags: [pharmacy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [medicines, market]
              properties:
                medicines: {type: array, items: {type: string}, description: The medicines.}
                market: {type: string, description: 'The country, as two capital letters.'}
                include_resolved: {type: boolean, default: false, description: Also list past shortages.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /rpm_to_rcf:
    post:
      operationId: rpm_to_rcf
      summary: Convert a centrifuge's speed to g-force.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rpm, rotor_radius_cm]
              properties:
                rpm: {type: integer, description: Revolutions per minute.}
                rotor_radius_cm: {type: number, description: The rotor's radius.}
      responses: {"204": {description: Done.}}
  /rcf_to_rpm:
    post:
      operationId: rcf_to_rpm
      summary: Convert a g-force to a centrifuge's speed.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rcf, rotor_radius_cm]
              properties:
                rcf: {type: integer, description: Multiples of gravity.}
                rotor_radius_cm: {type: number, description: The rotor's radius.}
                round_to_nearest: {type: integer, default: 100, description: Step of the dial.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /buffer_recipe:
    post:
      operationId: buffer_recipe
      summary: Give the amounts to weigh for a buffer.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [system, pH, mM, litres]
              properties:
                system: {type: string, enum: [PBS, TRIS, HEPES, ACETATE, CITRATE], description: The buffer.}
                pH: {type: number, description: The target pH.}
                mM: {type: integer, description: Its concentration.}
                litres: {type: number, description: The volume in litres.}
                additives: {type: array, items: {type: string}, description: Extra ingredients.}
                temp_c: {type: integer, default: 25, description: Working temperature.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /titration_unknown:
    post:
      operationId: titration_unknown
      summary: Find the concentration of a sample from repeated titrations.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [titres_ml, titrant_molarity, aliquot_ml]
              properties:
                titres_ml: {type: array, items: {type: number}, description: The burette volumes.}
                titrant_molarity: {type: number, description: In mol/L.}
                aliquot_ml: {type: integer, enum: [10, 20, 25, 50], description: Volume of sample.}
                discard_rough: {type: boolean, default: false, description: Leave out the first titre.}
      responses: {"204": {description: Done.}}
  /beerLambertConc:
    post:
      operationId: beerLambertConc
      summary: Turn an absorbance into a concentration.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [A, epsilon]
              properties:
                A: {type: number, description: The reading.}
                epsilon: {type: integer, description: Molar absorptivity.}
                pathCm: {type: number, default: 1.0, description: The cuvette's path.}
                blank: {type: number, default: 0.0, description: Reading of the blank.}
      responses: {"204": {description: Done.}}
  /hemocytometer_count:
    post:
      operationId: hemocytometer_count
      summary: Compute cell density and viability from a counting chamber.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [live, dead, squares]
              properties:
                live: {type: integer, description: Unstained cells.}
                dead: {type: integer, description: Stained cells.}
                squares: {type: integer, description: Large squares counted.}
                dilution: {type: integer, default: 1, description: The dilution factor.}
      responses: {"204": {description: Done.}}
  /ELN_AppendEntry:
    post:
      operationId: ELN_AppendEntry
      summary: Add a line to the electronic lab notebook.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [experiment, text]
              properties:
                experiment: {type: string, description: The experiment's id.}
                text: {type: string, description: The words to record.}
                witnesses: {type: array, items: {type: string}, description: Who countersigns.}
                lock: {type: boolean, default: false, description: Prevent later changes.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /instrument_reserve:
    post:
      operationId: instrument_reserve
      summary: Reserve a shared instrument.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [instrument, slot]
              properties:
                instrument: {type: string, enum: [nmr_400, sem, facs, lcms, xrd], description: The machine.}
                slot:
                  type: object
                  required: [day, begins, minutes]
                  properties:
                    day: {type: string, description: YYYY-MM-DD.}
                    begins: {type: string, description: 'HH:MM, 24-hour.'}
                    minutes: {type: integer, description: The length of the session.}
                assisted: {type: boolean, default: false, description: Ask for an operator.}
      responses: {"204": {description: Done.}}
  /instrument_release:
    post:
      operationId: instrument_release
      summary: Give up a reservation of a shared instrument.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [instrument, day]
              properties:
                instrument: {type: string, enum: [nmr_400, sem, facs, lcms, xrd], description: The machine.}
                day: {type: string, description: YYYY-MM-DD.}
                tell_waitlist: {type: boolean, default: true, description: Notify those waiting.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /pct_yield:
    post:
      operationId: pct_yield
      summary: Compute percent yield.
      tags: [laboratory]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [actual, theoretical]
              properties:
                actual: {type: number, description: Grams obtained.}
                theoretical: {type: number, description: Grams possible.}
                purity: {type: number, default: 1.0, description: Purity of the product as a fraction.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /limit_at:
    post:
      operationId: limit_at
      summary: Evaluate the limit of an expression.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expr, approaches]
              properties:
                expr: {type: string, description: In Python syntax.}
                approaches: {type: integer, description: The value that x tends to.}
                side: {type: string, enum: [left, right, both], default: both, description: The direction.}
      responses: {"204": {description: Done.}}
  /taylor_expand:
    post:
      operationId: taylor_expand
      summary: Expand a function as a power series.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [f, order]
              properties:
                f: {type: string, description: 'The function in Python syntax, like ''x**4 + 1''.'}
                order: {type: integer, description: The highest power.}
                about: {type: integer, default: 0, description: The centre.}
                remainder: {type: boolean, default: false, description: Include the Lagrange remainder.}
                source: {type: string, description: The provider to ask. Any by default.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /newton_root:
    post:
      operationId: newton_root
      summary: Find a zero of a function by Newton's method.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [f, x0]
              properties:
                f: {type: string, description: The function in Python syntax.}
                x0: {type: number, description: The first guess.}
                tol: {type: number, default: 1.0e-10, description: When to stop.}
                max_iter: {type: integer, default: 50, description: The most steps.}
                page: {type: integer, default: 1, description: The page of results.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /bisect_root:
    post:
      operationId: bisect_root
      summary: Find a zero of a function by halving an interval.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [f, lo, hi]
              properties:
                f: {type: string, description: The function in Python syntax.}
                lo: {type: number, description: The left end.}
                hi: {type: number, description: The right end.}
                tol: {type: number, default: 1.0e-10, description: When to stop.}
      responses: {"204": {description: Done.}}
  /revolveVolume:
    post:
      operationId: revolveVolume
      summary: Compute the volume of a solid of revolution.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [curve, bounds, axis]
              properties:
                curve: {type: string, description: 'y as a function of x, in Python syntax.'}
                bounds:
                  type: object
                  required: [lower, upper]
                  properties:
                    lower: {type: integer, description: Where x starts.}
                    upper: {type: integer, description: Where x ends.}
                axis: {type: string, enum: [x, "y"], description: The axis of rotation.}
      responses: {"204": {description: Done.}}
  /revolveSurface:
    post:
      operationId: revolveSurface
      summary: Compute the area of a surface of revolution.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [curve, bounds, axis]
              properties:
                curve: {type: string, description: 'y as a function of x, in Python syntax.'}
                bounds:
                  type: object
                  required: [lower, upper]
                  properties:
                    lower: {type: integer, description: Where x starts.}
                    upper: {type: integer, description: Where x ends.}
                axis: {type: string, enum: [x, "y"], description: The axis of rotation.}
                caps: {type: boolean, default: false, description: Add the end discs.}
                request_id: {type: string, description: An id for tracing.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /simpson_tabulated:
    post:
      operationId: simpson_tabulated
      summary: Integrate equally spaced samples by Simpson's rule.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ys, h]
              properties:
                ys: {type: array, items: {type: number}, description: The sampled values.}
                h: {type: number, description: The spacing.}
                cumulative: {type: boolean, default: false, description: Return partial integrals.}
                source: {type: string, description: The provider to ask. Any by default.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /ode_ivp:
    post:
      operationId: ode_ivp
      summary: Solve a first-order differential equation numerically.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rhs, y0, t_end]
              properties:
                rhs: {type: string, description: dy/dt in Python syntax.}
                y0: {type: number, description: The value at t = 0.}
                t_end: {type: integer, description: Where to stop.}
                dt: {type: number, default: 0.01, description: The step.}
                scheme: {type: string, enum: [rk4, euler, heun], default: rk4, description: The integrator.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /partials:
    post:
      operationId: partials
      summary: Take partial derivatives.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expression, wrt]
              properties:
                expression: {type: string, description: In Python syntax.}
                wrt: {type: array, items: {type: string}, description: 'The variables, one derivative for each.'}
                simplify: {type: boolean, default: true, description: Simplify afterwards.}
      responses: {"204": {description: Done.}}
  /Worksheet_Generate:
    post:
      operationId: Worksheet_Generate
      summary: Make a sheet of calculus exercises.
      tags: [calculus]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [heading, skills, "n"]
              properties:
                heading: {type: string, description: The heading to print.}
                skills: {type: array, items: {type: string}, description: The skills to practise.}
                "n": {type: integer, description: How many problems.}
                answer_key: {type: boolean, default: false, description: Append the answers.}
                due: {type: string, description: 'Hand-in day, YYYY-MM-DD.'}
                offset: {type: integer, default: 0, description: How many results to skip.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /next_prime_after:
    post:
      operationId: next_prime_after
      summary: Find the first prime above a number.
      tags: [integers]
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
                twin: {type: boolean, default: false, description: Only a member of a twin pair.}
      responses: {"204": {description: Done.}}
  /prev_prime_before:
    post:
      operationId: prev_prime_before
      summary: Find the last prime below a number.
      tags: [integers]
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
                rounds: {type: integer, default: 20, description: Miller-Rabin rounds.}
      responses: {"204": {description: Done.}}
  /crt_solve:
    post:
      operationId: crt_solve
      summary: Solve two simultaneous congruences.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [r1, m1, r2, m2]
              properties:
                r1: {type: integer, description: The first remainder.}
                m1: {type: integer, enum: [5, 7, 11, 13], description: The first modulus.}
                r2: {type: integer, description: The second remainder.}
                m2: {type: integer, enum: [8, 9, 17, 19], description: The second modulus.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /modinv:
    post:
      operationId: modinv
      summary: Invert a number modulo another.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, m]
              properties:
                a: {type: integer, description: The number.}
                m: {type: integer, enum: [97, 101, 257, 1009, 7919], description: The modulus.}
                show_bezout: {type: boolean, default: false, description: Return the extended Euclid steps.}
                request_id: {type: string, description: An id for tracing.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /totient:
    post:
      operationId: totient
      summary: Compute Euler's phi.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: ["n"]
              properties:
                "n": {type: integer, description: A positive integer.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /ContinuedFraction_Approx:
    post:
      operationId: ContinuedFraction_Approx
      summary: Find the best fraction for a decimal.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [value, max_denominator]
              properties:
                value: {type: number, description: The decimal.}
                max_denominator: {type: integer, description: The largest denominator allowed.}
                mixed: {type: boolean, default: false, description: Split off the whole part.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /diophantineLinear:
    post:
      operationId: diophantineLinear
      summary: Find whole-number solutions of ax + by = c.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b, c]
              properties:
                a: {type: integer, description: Coefficient of x.}
                b: {type: integer, description: Coefficient of y.}
                c: {type: integer, description: The right-hand side.}
                nonNegative: {type: boolean, default: false, description: Only solutions of zero or more.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /classify_integer:
    post:
      operationId: classify_integer
      summary: Test a number for special properties.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [k, tests]
              properties:
                k: {type: integer, description: The number.}
                tests: {type: array, items: {type: string}, description: The properties to test.}
                base: {type: integer, default: 10, description: 'The base, for tests on digits.'}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /sequence_guess:
    post:
      operationId: sequence_guess
      summary: Identify an integer sequence from its first terms.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [terms]
              properties:
                terms: {type: array, items: {type: integer}, description: 'The terms, in order.'}
                extend_by: {type: integer, default: 0, description: Further terms to give.}
                allow_offset: {type: boolean, default: true, description: Match in the middle of a sequence.}
      responses: {"204": {description: Done.}}
  /conjecture_status:
    post:
      operationId: conjecture_status
      summary: Report how far a conjecture has been settled.
      tags: [integers]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [statement]
              properties:
                statement: {type: string, description: 'The claim, in the asker''s words.'}
                as_of: {type: string, description: 'Ignore results after this day, YYYY-MM-DD.'}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /bayes_positive_test:
    post:
      operationId: bayes_positive_test
      summary: Find the chance of a condition given a positive test.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prevalence, sensitivity, specificity]
              properties:
                prevalence: {type: number, description: 'Base rate, as a fraction.'}
                sensitivity: {type: number, description: 'True positive rate, as a fraction.'}
                specificity: {type: number, description: 'True negative rate, as a fraction.'}
      responses: {"204": {description: Done.}}
  /bayes_negative_test:
    post:
      operationId: bayes_negative_test
      summary: Find the chance that a condition was missed by a negative test.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prevalence_pct, sensitivity_pct, specificity_pct]
              properties:
                prevalence_pct: {type: number, description: Base rate in percent.}
                sensitivity_pct: {type: integer, description: True positive rate in percent.}
                specificity_pct: {type: integer, description: True negative rate in percent.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /urn_draw_pmf:
    post:
      operationId: urn_draw_pmf
      summary: Give the chance of a number of hits when drawing without replacement.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [population, marked, draws, hits]
              properties:
                population: {type: integer, description: Items in all.}
                marked: {type: integer, description: Items that count as hits.}
                draws: {type: integer, description: Items drawn.}
                hits: {type: integer, description: Hits wanted.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /birthday_clash:
    post:
      operationId: birthday_clash
      summary: Compute the chance that two random picks coincide.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group_size]
              properties:
                group_size: {type: integer, description: How many picks.}
                possibilities: {type: integer, default: 365, description: How many equally likely values.}
      responses: {"204": {description: Done.}}
  /mm1_queue:
    post:
      operationId: mm1_queue
      summary: Analyse a queue with one server.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lam, mu, metrics]
              properties:
                lam: {type: number, description: Arrivals per hour.}
                mu: {type: number, description: Services per hour.}
                metrics: {type: array, items: {type: string}, description: What to report.}
      responses: {"204": {description: Done.}}
  /mmc_queue:
    post:
      operationId: mmc_queue
      summary: Analyse a queue with several servers.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lam, mu, c]
              properties:
                lam: {type: number, description: Arrivals per hour.}
                mu: {type: number, description: Services per hour at each server.}
                c: {type: integer, description: The number of servers.}
                capacity: {type: integer, description: The most who can wait.}
                discipline: {type: string, enum: [FIFO, LIFO], default: FIFO, description: The order of service.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /gamblersRuin:
    post:
      operationId: gamblersRuin
      summary: Find the chance of reaching a goal before going broke.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bankroll, goal, pWin]
              properties:
                bankroll: {type: integer, description: Units at the start.}
                goal: {type: integer, description: Units at which play stops.}
                pWin: {type: number, description: Chance of winning each bet.}
                expectedLength: {type: boolean, default: false, description: Also return the mean duration.}
      responses: {"204": {description: Done.}}
  /normal_between:
    post:
      operationId: normal_between
      summary: Give the share of a bell curve that lies between two values.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dist, low, high]
              properties:
                dist:
                  type: object
                  required: [mean, sd]
                  properties:
                    mean: {type: number, description: The centre.}
                    sd: {type: number, description: The standard deviation.}
                low: {type: integer, description: The lower limit.}
                high: {type: integer, description: The upper limit.}
                plot: {type: boolean, default: false, description: Draw the area.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /any_event_occurs:
    post:
      operationId: any_event_occurs
      summary: Compute the chance that at least one of several independent events happens.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ps]
              properties:
                ps: {type: array, items: {type: number}, description: The probability of each.}
                correlation: {type: number, default: 0.0, description: 'A common correlation, if any.'}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /MonteCarlo_Run:
    post:
      operationId: MonteCarlo_Run
      summary: Run a stored simulation model many times.
      tags: [probability]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_title, trials]
              properties:
                model_title: {type: string, description: The model's saved title.}
                trials: {type: integer, description: Number of runs.}
                sampler: {type: string, enum: [lhs, sobol, random], default: random, description: How inputs are drawn.}
                seed: {type: integer, description: For repeatability.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /margin_of_error:
    post:
      operationId: margin_of_error
      summary: Compute the margin of error of a poll result.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: ["n", p_hat]
              properties:
                "n": {type: integer, description: Completed interviews.}
                p_hat: {type: number, description: 'The observed share, as a fraction.'}
                confidence: {type: integer, enum: [90, 95, 99], default: 95, description: Confidence level in percent.}
                population: {type: integer, description: Size of the whole population.}
                deff: {type: number, default: 1.0, description: Design effect.}
      responses: {"204": {description: Done.}}
  /response_rate:
    post:
      operationId: response_rate
      summary: Compute the share of a sample that answered.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [completes, invited]
              properties:
                completes: {type: integer, description: Finished questionnaires.}
                invited: {type: integer, description: Everyone approached.}
                ineligible: {type: integer, default: 0, description: Those found to be out of scope.}
                partials: {type: integer, default: 0, description: Unfinished questionnaires.}
      responses: {"204": {description: Done.}}
  /nps_score:
    post:
      operationId: nps_score
      summary: Compute a Net Promoter Score.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [promoters, passives, detractors]
              properties:
                promoters: {type: integer, description: Those who gave 9 or 10.}
                passives: {type: integer, description: Those who gave 7 or 8.}
                detractors: {type: integer, description: Those who gave 6 or less.}
                benchmark: {type: boolean, default: false, description: Add a sector benchmark.}
      responses: {"204": {description: Done.}}
  /Questionnaire_AddChoiceItem:
    post:
      operationId: Questionnaire_AddChoiceItem
      summary: Add a multiple-choice question to a questionnaire.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [form_id, prompt, choices]
              properties:
                form_id: {type: string, description: The questionnaire.}
                prompt: {type: string, description: 'The question, verbatim.'}
                choices: {type: array, items: {type: string}, description: The options.}
                multi: {type: boolean, default: false, description: Allow more than one answer.}
      responses: {"204": {description: Done.}}
  /Questionnaire_AddOpenItem:
    post:
      operationId: Questionnaire_AddOpenItem
      summary: Add a free-text question to a questionnaire.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [form_id, prompt]
              properties:
                form_id: {type: string, description: The questionnaire.}
                prompt: {type: string, description: 'The question, verbatim.'}
                max_chars: {type: integer, default: 1000, description: The longest answer.}
                mandatory: {type: boolean, default: false, description: Require an answer.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /rakeWeights:
    post:
      operationId: rakeWeights
      summary: Weight a survey to match the population.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataFile, margins]
              properties:
                dataFile: {type: string, description: The responses.}
                margins: {type: array, items: {type: string}, description: The variables to match.}
                trimAt: {type: number, description: The largest weight allowed.}
                maxIterations: {type: integer, default: 50, description: When to give up.}
                notes: {type: string, description: Anything else to pass on.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /sample_draw_systematic:
    post:
      operationId: sample_draw_systematic
      summary: Pick every k-th unit from a list.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [frame_size, take]
              properties:
                frame_size: {type: integer, description: Units on the list.}
                take: {type: integer, description: Units wanted.}
                random_start: {type: boolean, default: true, description: Begin at a random unit.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /sample_draw_stratified:
    post:
      operationId: sample_draw_stratified
      summary: Share out a sample among strata.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [strata_sizes, take]
              properties:
                strata_sizes: {type: array, items: {type: integer}, description: Units in each stratum.}
                take: {type: integer, description: Units wanted in all.}
                allocation: {type: string, enum: [proportional, equal], default: proportional, description: How to share them.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /cronbach_alpha:
    post:
      operationId: cronbach_alpha
      summary: Measure the reliability of a rating scale.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item_variances, total_variance]
              properties:
                item_variances: {type: array, items: {type: number}, description: The variance of each item.}
                total_variance: {type: number, description: The variance of the summed score.}
      responses: {"204": {description: Done.}}
  /fieldwork_launch:
    post:
      operationId: fieldwork_launch
      summary: Send a questionnaire to a panel.
      tags: [surveys]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [form_id, languages, closes, mode]
              properties:
                form_id: {type: string, description: The questionnaire.}
                languages: {type: array, items: {type: string}, description: Two-letter codes of the languages offered.}
                closes: {type: string, description: 'The last day, YYYY-MM-DD.'}
                mode: {type: string, enum: [CAWI, CATI, CAPI, PAPI], description: How it is administered.}
                incentive: {type: integer, default: 0, description: Reward in dollars.}
                reminders: {type: integer, default: 1, description: How many nudges.}
      responses: {"204": {description: Done.}}
  /cogo_forward:
    post:
      operationId: cogo_forward
      summary: Find the coordinates of a point from a bearing and a distance.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [station, azimuth, dist]
              properties:
                station:
                  type: object
                  required: [easting, northing]
                  properties:
                    easting: {type: number, description: In metres.}
                    northing: {type: number, description: In metres.}
                azimuth: {type: integer, description: Degrees clockwise from north.}
                dist: {type: number, description: Horizontal distance in metres.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /cogo_inverse:
    post:
      operationId: cogo_inverse
      summary: Find the bearing and distance between two grid points.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [occupied, target]
              properties:
                occupied: {type: array, items: {type: integer}, description: 'Where the instrument stands, as [E, N].'}
                target: {type: array, items: {type: integer}, description: 'The point sighted, as [E, N].'}
                angle_format: {type: string, enum: [dms, gon, deg], default: dms, description: How to write the bearing.}
                source: {type: string, description: The provider to ask. Any by default.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /reduce_level:
    post:
      operationId: reduce_level
      summary: Compute a height from two staff readings.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bm_rl, bs, fs]
              properties:
                bm_rl: {type: number, description: Height of the benchmark in metres.}
                bs: {type: number, description: The backsight.}
                fs: {type: number, description: The foresight.}
                collimation_error: {type: number, default: 0.0, description: Known error of the level.}
                page: {type: integer, default: 1, description: The page of results.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /slope_to_horizontal:
    post:
      operationId: slope_to_horizontal
      summary: Reduce a slope distance to the horizontal.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sd, zenith]
              properties:
                sd: {type: number, description: Slope distance in metres.}
                zenith: {type: number, description: Zenith angle in degrees.}
                curvature: {type: boolean, default: false, description: Correct for curvature and refraction.}
      responses: {"204": {description: Done.}}
  /slope_to_height:
    post:
      operationId: slope_to_height
      summary: Find the rise from an instrument to a target.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sd, zenith, hi, ht]
              properties:
                sd: {type: number, description: Slope distance in metres.}
                zenith: {type: number, description: Zenith angle in degrees.}
                hi: {type: number, description: Height of the instrument.}
                ht: {type: number, description: Height of the target.}
      responses: {"204": {description: Done.}}
  /traverseAdjust:
    post:
      operationId: traverseAdjust
      summary: Spread the misclosure of a traverse over its legs.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [legs, errE, errN]
              properties:
                legs: {type: array, items: {type: number}, description: Leg lengths in metres.}
                errE: {type: number, description: 'Misclosure in easting, m.'}
                errN: {type: number, description: 'Misclosure in northing, m.'}
                rule: {type: string, enum: [bowditch, lsq], default: bowditch, description: The method.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /datum_transform:
    post:
      operationId: datum_transform
      summary: Convert a position to a projected coordinate system.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [latlon, crs]
              properties:
                latlon: {type: array, items: {type: number}, description: 'The GPS position as [lat, lon].'}
                crs: {type: string, enum: [web_mercator, utm, laea, eqc], description: The target system.}
                epoch: {type: integer, description: Year of observation.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /Cadastre_GetPlan:
    post:
      operationId: Cadastre_GetPlan
      summary: Fetch the registered plan of a land parcel.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [parcel, layers]
              properties:
                parcel: {type: string, description: 'The legal description, as written.'}
                layers: {type: array, items: {type: string}, description: What to show.}
                certified: {type: boolean, default: false, description: Issue a certified copy.}
      responses: {"204": {description: Done.}}
  /drone_gsd:
    post:
      operationId: drone_gsd
      summary: Compute the ground size of a pixel in aerial mapping.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [altitude_m, camera]
              properties:
                altitude_m: {type: integer, description: Flying height.}
                camera:
                  type: object
                  required: [focal_mm, pixel_um]
                  properties:
                    focal_mm: {type: number, description: Focal length.}
                    pixel_um: {type: number, description: Pixel pitch in micrometres.}
                overlap: {type: number, default: 0.7, description: Forward overlap as a fraction.}
      responses: {"204": {description: Done.}}
  /gnss_session_plan:
    post:
      operationId: gnss_session_plan
      summary: Forecast satellite geometry for a day's fieldwork.
      tags: [surveying]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [town, 'on', from_time, constellations]
              properties:
                town: {type: string, description: The nearest city.}
                'on': {type: string, description: YYYY-MM-DD.}
                from_time: {type: string, description: 'Start as HH:MM.'}
                constellations: {type: array, items: {type: string}, description: The systems tracked.}
                mask_deg: {type: integer, default: 10, description: Lowest elevation used.}
      responses: {"204": {description: Done.}}
  /concrete_slab_volume:
    post:
      operationId: concrete_slab_volume
      summary: Compute the concrete for a flat slab.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [length, width, thick_mm]
              properties:
                length: {type: number, description: In metres.}
                width: {type: number, description: In metres.}
                thick_mm: {type: integer, description: Thickness.}
                waste: {type: number, default: 0.05, description: 'Extra for spillage, as a fraction.'}
      responses: {"204": {description: Done.}}
  /concrete_pier_volume:
    post:
      operationId: concrete_pier_volume
      summary: Compute the concrete for round piers.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [count, dia_mm, depth_m]
              properties:
                count: {type: integer, description: How many piers.}
                dia_mm: {type: integer, description: Their diameter.}
                depth_m: {type: number, description: Their depth.}
                as_bags: {type: boolean, default: false, description: Answer in 20 kg bags.}
      responses: {"204": {description: Done.}}
  /beam_sag_point:
    post:
      operationId: beam_sag_point
      summary: Compute the deflection of a beam under one central load.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [span_m, P_kN, E_GPa, I_cm4]
              properties:
                span_m: {type: number, description: Distance between supports.}
                P_kN: {type: integer, description: The load.}
                E_GPa: {type: integer, description: Young's modulus.}
                I_cm4: {type: integer, description: Second moment of area.}
                ends: {type: string, enum: [pinned, fixed], default: pinned, description: The supports.}
      responses: {"204": {description: Done.}}
  /beam_sag_uniform:
    post:
      operationId: beam_sag_uniform
      summary: Compute the deflection of a beam under an evenly spread load.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [span_m, w_kN_m, E_GPa, I_cm4]
              properties:
                span_m: {type: number, description: Distance between supports.}
                w_kN_m: {type: number, description: Load per metre.}
                E_GPa: {type: integer, description: Young's modulus.}
                I_cm4: {type: integer, description: Second moment of area.}
                limit_ratio: {type: integer, default: 360, description: Allowed span over deflection.}
      responses: {"204": {description: Done.}}
  /stairLayout:
    post:
      operationId: stairLayout
      summary: Divide a climb into steps.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [totalRiseMm]
              properties:
                totalRiseMm: {type: integer, description: Floor to floor.}
                maxRiserMm: {type: integer, default: 190, description: The tallest step allowed.}
                shape: {type: string, enum: [straight, quarter_turn, half_turn, helical], default: straight, description: The plan.}
                nosingMm: {type: integer, default: 20, description: Overhang of each tread.}
      responses: {"204": {description: Done.}}
  /brick_takeoff:
    post:
      operationId: brick_takeoff
      summary: Count the bricks for a wall.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wall, skins]
              properties:
                wall:
                  type: object
                  required: [run_m, rise_m]
                  properties:
                    run_m: {type: number, description: Its length.}
                    rise_m: {type: number, description: Its height.}
                skins: {type: integer, description: Leaves of brickwork.}
                openings_m2: {type: number, default: 0.0, description: Area of doors and windows.}
                with_mortar: {type: boolean, default: false, description: Also estimate mortar.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /rafter_len:
    post:
      operationId: rafter_len
      summary: Get a rafter's length.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [run_ft, pitch]
              properties:
                run_ft: {type: number, description: Horizontal run in feet.}
                pitch: {type: integer, description: Inches of rise per foot.}
                overhang_in: {type: integer, default: 0, description: 'The eave, in inches.'}
      responses: {"204": {description: Done.}}
  /site_diary_post:
    post:
      operationId: site_diary_post
      summary: Write up a day on a building site.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [job, date, trades, summary]
              properties:
                job: {type: string, description: The job number.}
                date: {type: string, description: The day as YYYY-MM-DD.}
                trades: {type: array, items: {type: string}, description: Who was on site.}
                summary: {type: string, description: 'The entry, as dictated.'}
                delay_claim: {type: boolean, default: false, description: Mark it for an extension of time.}
      responses: {"204": {description: Done.}}
  /earthworks_truckloads:
    post:
      operationId: earthworks_truckloads
      summary: Count the lorry loads to remove dug soil.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bank_m3, swell_pct, truck_m3]
              properties:
                bank_m3: {type: integer, description: Volume in the ground.}
                swell_pct: {type: integer, description: 'Bulking in percent, such as 50.'}
                truck_m3: {type: integer, description: What one lorry holds.}
      responses: {"204": {description: Done.}}
  /Crane_CheckLift:
    post:
      operationId: Crane_CheckLift
      summary: Check a lift against a crane's load chart.
      tags: [construction]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [crane_model, load_t, radius_m]
              properties:
                crane_model: {type: string, description: The crane.}
                load_t: {type: number, description: The load in tonnes.}
                radius_m: {type: integer, description: The reach.}
                rigging_t: {type: number, default: 0.0, description: Weight of slings and hook.}
                wind_ms: {type: integer, description: Wind speed.}
      responses: {"204": {description: Done.}}
  /wind_turbine_power:
    post:
      operationId: wind_turbine_power
      summary: Compute the output of a wind turbine.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rotor_d, wind, cp]
              properties:
                rotor_d: {type: integer, description: 'Rotor diameter, m.'}
                wind: {type: number, description: 'Wind speed, m/s.'}
                cp: {type: number, description: Power coefficient as a fraction.}
                rho: {type: number, default: 1.225, description: 'Air density, kg/m^3.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /water_turbine_power:
    post:
      operationId: water_turbine_power
      summary: Compute the output of a hydroelectric turbine.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [head, discharge]
              properties:
                head: {type: number, description: 'The fall, m.'}
                discharge: {type: number, description: 'The flow, m^3/s.'}
                eff_pct: {type: integer, default: 85, description: Efficiency in percent.}
                runner: {type: string, enum: [pelton, francis, kaplan], description: The type of turbine.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /lcoe:
    post:
      operationId: lcoe
      summary: Compute the levelised cost of electricity.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [capex, opex_yr, mwh_yr, life, wacc]
              properties:
                capex: {type: integer, description: Cost to build.}
                opex_yr: {type: integer, description: Running cost per year.}
                mwh_yr: {type: integer, description: Yearly output.}
                life: {type: integer, description: Years of operation.}
                wacc: {type: number, description: Discount rate as a fraction.}
                degradation: {type: number, default: 0.0, description: Yearly loss of output.}
                decommissioning: {type: integer, default: 0, description: Cost at the end.}
      responses: {"204": {description: Done.}}
  /capacityFactor:
    post:
      operationId: capacityFactor
      summary: Compare what a power station made with what it could have made.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nameplateMw, generatedMwh, periodDays]
              properties:
                nameplateMw: {type: integer, description: Rated power.}
                generatedMwh: {type: integer, description: Energy produced.}
                periodDays: {type: integer, description: Days in the period.}
      responses: {"204": {description: Done.}}
  /grid_mix_actual:
    post:
      operationId: grid_mix_actual
      summary: Report what generated a country's electricity on a past day.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zone, day]
              properties:
                zone: {type: string, description: ISO 3166 alpha-2 code.}
                day: {type: string, description: YYYY-MM-DD.}
                fuels: {type: array, items: {type: string}, description: Only these sources.}
                hourly: {type: boolean, default: false, description: Break it down by hour.}
                page: {type: integer, default: 1, description: The page of results.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /grid_mix_forecast:
    post:
      operationId: grid_mix_forecast
      summary: Report what was predicted to generate a country's electricity on a day.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zone, day, fuels]
              properties:
                zone: {type: string, description: ISO 3166 alpha-2 code.}
                day: {type: string, description: YYYY-MM-DD.}
                fuels: {type: array, items: {type: string}, description: The sources.}
                horizon: {type: string, enum: [DA, WA, ID], default: DA, description: Which forecast.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /storage_arbitrage:
    post:
      operationId: storage_arbitrage
      summary: Estimate the profit of one cycle of a grid battery.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [size_mwh, buy_price, sell_price, round_trip]
              properties:
                size_mwh: {type: integer, description: Energy stored.}
                buy_price: {type: integer, description: Price per MWh when charging.}
                sell_price: {type: integer, description: Price per MWh when discharging.}
                round_trip: {type: number, description: Efficiency as a fraction.}
                wear_cost: {type: integer, default: 0, description: Degradation cost per MWh.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /pf_correction_kvar:
    post:
      operationId: pf_correction_kvar
      summary: Size capacitors to raise a power factor.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [load_kw, pf_now, pf_goal]
              properties:
                load_kw: {type: integer, description: Real power.}
                pf_now: {type: number, description: The present power factor.}
                pf_goal: {type: number, description: The power factor wanted.}
                hz: {type: integer, enum: [50, 60], default: 50, description: Supply frequency.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Outage_Declare:
    post:
      operationId: Outage_Declare
      summary: Announce that a generating unit will be unavailable.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [unit_name, mw_lost, begins_on, begins_at, reason]
              properties:
                unit_name: {type: string, description: The registered name.}
                mw_lost: {type: integer, description: Capacity unavailable.}
                begins_on: {type: string, description: YYYY-MM-DD.}
                begins_at: {type: string, description: 'HH:MM.'}
                reason: {type: string, description: The text to publish.}
                planned: {type: boolean, default: false, description: Whether it was planned.}
      responses: {"204": {description: Done.}}
  /peak_shaving_need:
    post:
      operationId: peak_shaving_need
      summary: Find the storage that keeps demand under a limit.
      tags: [energy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hourly_kw, ceiling_kw]
              properties:
                hourly_kw: {type: array, items: {type: number}, description: Demand in each hour.}
                ceiling_kw: {type: integer, description: The limit.}
                reserve_pct: {type: integer, default: 0, description: 'Charge to hold back, in percent.'}
      responses: {"204": {description: Done.}}
  /crosswind_component:
    post:
      operationId: crosswind_component
      summary: Find the part of the wind that blows across a runway.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rwy_heading, wind]
              properties:
                rwy_heading: {type: integer, description: Runway direction in degrees.}
                wind:
                  type: object
                  required: [from_deg, knots]
                  properties:
                    from_deg: {type: integer, description: Where the wind comes from.}
                    knots: {type: integer, description: Its speed.}
                gust: {type: integer, description: Gust speed in knots.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /headwind_component:
    post:
      operationId: headwind_component
      summary: Find the part of the wind that blows along a runway.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rwy_heading, wind]
              properties:
                rwy_heading: {type: integer, description: Runway direction in degrees.}
                wind:
                  type: object
                  required: [from_deg, knots]
                  properties:
                    from_deg: {type: integer, description: Where the wind comes from.}
                    knots: {type: integer, description: Its speed.}
                magnetic: {type: boolean, default: true, description: Whether the directions are magnetic.}
      responses: {"204": {description: Done.}}
  /densityAltitude:
    post:
      operationId: densityAltitude
      summary: Compute the altitude at which an aircraft feels it is flying.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fieldElevFt, oatC]
              properties:
                fieldElevFt: {type: integer, description: Airfield elevation in feet.}
                oatC: {type: integer, description: Outside air temperature.}
                qnhHpa: {type: integer, default: 1013, description: Altimeter setting.}
                dewpointC: {type: integer, description: Dew point.}
      responses: {"204": {description: Done.}}
  /top_of_descent:
    post:
      operationId: top_of_descent
      summary: Work out how far out to begin descending.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cruise_ft, target_ft, gs_kt]
              properties:
                cruise_ft: {type: integer, description: Present altitude.}
                target_ft: {type: integer, description: Altitude to reach.}
                gs_kt: {type: integer, description: Ground speed.}
                path_deg: {type: number, default: 3.0, description: Descent angle.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /wb_check:
    post:
      operationId: wb_check
      summary: Check an aircraft's weight and balance.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [type, front_lb, rear_lb, fuel_gal]
              properties:
                type: {type: string, enum: [C172, PA28, SR22, DA40], description: ICAO type designator.}
                front_lb: {type: integer, description: Load on the front seats.}
                rear_lb: {type: integer, description: Load on the rear seats.}
                fuel_gal: {type: integer, description: Fuel aboard.}
                bags_lb: {type: integer, default: 0, description: Baggage.}
                landing_too: {type: boolean, default: false, description: Repeat with the fuel burnt.}
      responses: {"204": {description: Done.}}
  /get_metar:
    post:
      operationId: get_metar
      summary: Fetch the latest observed weather at airfields.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stations]
              properties:
                stations: {type: array, items: {type: string}, description: Four-letter ICAO codes.}
                decoded: {type: boolean, default: false, description: Translate the report.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /get_taf:
    post:
      operationId: get_taf
      summary: Fetch the aerodrome forecast for airfields.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stations]
              properties:
                stations: {type: array, items: {type: string}, description: Four-letter ICAO codes.}
                valid_at: {type: string, description: 'Only the part covering this time, HH:MM.'}
                amendments: {type: boolean, default: true, description: Include amended forecasts.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Logbook_AddFlight:
    post:
      operationId: Logbook_AddFlight
      summary: Enter a flight in a pilot's logbook.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reg, flown, hours, remarks]
              properties:
                reg: {type: string, description: The registration.}
                flown: {type: string, description: YYYY-MM-DD.}
                hours: {type: number, description: Block time.}
                remarks: {type: string, description: 'The remarks, unaltered.'}
                night: {type: boolean, default: false, description: Count it as night time.}
                landings: {type: integer, default: 1, description: Number of landings.}
      responses: {"204": {description: Done.}}
  /glide_reach:
    post:
      operationId: glide_reach
      summary: Compute how far an aircraft can glide.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agl_ft, ld]
              properties:
                agl_ft: {type: integer, description: Height above the ground.}
                ld: {type: integer, description: Glide ratio.}
                headwind_kt: {type: integer, default: 0, description: Wind against it.}
                safety: {type: number, default: 0.0, description: 'Share of height kept in reserve, as a fraction.'}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /stall_speed_banked:
    post:
      operationId: stall_speed_banked
      summary: Find the stalling speed in a level turn.
      tags: [aviation]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vs_kt, bank_deg]
              properties:
                vs_kt: {type: integer, description: Stall speed with wings level.}
                bank_deg: {type: integer, description: Angle of bank.}
                show_g: {type: boolean, default: false, description: Also return the g.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /Compute_StopInstances:
    post:
      operationId: Compute_StopInstances
      summary: Shut down one or more running instances while keeping their disks, so that they can be started again later.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [InstanceIds]
              properties:
                InstanceIds: {type: array, items: {type: string}, description: 'The instance identifiers, each with its ''i-'' prefix. Display names are not accepted.'}
                Hibernate: {type: boolean, default: false, description: Whether RAM is written to the root volume first. Only works on instances that were launched with hibernation support.}
                Force: {type: boolean, default: false, description: 'Skips the graceful OS shutdown. May corrupt file systems, so leave unset unless explicitly asked.'}
                DryRun: {type: boolean, default: false, description: Checks permissions without performing the action.}
      responses: {"204": {description: Done.}}
  /Compute_RebootInstances:
    post:
      operationId: Compute_RebootInstances
      summary: Request an operating system restart of one or more instances, which keep their addresses and attached volumes.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [InstanceIds]
              properties:
                InstanceIds: {type: array, items: {type: string}, description: 'The instance identifiers, e.g. ''i-0123456789ab''.'}
                GraceSeconds: {type: integer, default: 240, description: 'How long to wait for a clean shutdown before falling back to a hard reset, in seconds.'}
                DryRun: {type: boolean, default: false, description: Checks permissions without performing the action.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /storage_bucket_create:
    post:
      operationId: storage_bucket_create
      summary: Create an empty object storage bucket in the given region of the current project.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bucket, region]
              properties:
                bucket: {type: string, description: 'Globally unique name, 3 to 63 characters, lowercase letters, digits and hyphens only.'}
                region: {type: string, enum: [eu-west-1, eu-central-1, us-east-1, us-west-2, ap-northeast-1], description: 'Region code. eu-west-1 is Ireland, eu-central-1 Frankfurt, us-east-1 Virginia, us-west-2 Oregon and ap-northeast-1 Tokyo.'}
                versioning: {type: boolean, default: false, description: Whether earlier revisions of an object are retained.}
                storage_class: {type: string, enum: [STANDARD, INFREQUENT_ACCESS, DEEP_ARCHIVE], default: STANDARD, description: Default class for newly written objects.}
                kms_key_id: {type: string, description: Customer-managed encryption key. A provider-managed key is used when omitted.}
                requester_pays: {type: boolean, default: false, description: Bills downloads to the caller instead of the owner.}
      responses: {"204": {description: Done.}}
  /storage_bucket_expire_objects:
    post:
      operationId: storage_bucket_expire_objects
      summary: Attach a lifecycle rule that permanently deletes a bucket's objects once they reach a given age.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bucket, age_days]
              properties:
                bucket: {type: string, description: Name of an existing bucket.}
                age_days: {type: integer, description: 'Age in whole days since upload. Convert other units, counting a year as 365 days.'}
                key_prefix: {type: string, description: Restricts the rule to keys that begin with this exact string. Applies to the whole bucket if omitted.}
      responses: {"204": {description: Done.}}
  /growBlockVolume:
    post:
      operationId: growBlockVolume
      summary: Increase the capacity of a block volume without detaching it. Volumes can never be shrunk.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [volumeId, sizeGiB]
              properties:
                volumeId: {type: string, description: The volume identifier.}
                sizeGiB: {type: integer, description: 'The new total size in GiB, not the amount being added.'}
                iops: {type: integer, default: 3000, description: Provisioned I/O operations per second.}
                extendFilesystem: {type: boolean, default: false, description: Also runs the in-guest resize through the agent.}
      responses: {"204": {description: Done.}}
  /snapshotBlockVolume:
    post:
      operationId: snapshotBlockVolume
      summary: Take a point-in-time snapshot of a block volume.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [volumeId]
              properties:
                volumeId: {type: string, description: The volume identifier.}
                note: {type: string, description: 'Free text of up to 255 characters shown in the console, stored verbatim.'}
                quiesce: {type: boolean, default: false, description: Freezes writes for the duration of the snapshot.}
                retainDays: {type: integer, default: 30, description: Days until the snapshot is removed.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /autoscaler_policy_put:
    post:
      operationId: autoscaler_policy_put
      summary: Create or replace the target-tracking policy of an instance group, overwriting any policy already in place.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, capacity, cpu_target]
              properties:
                group: {type: string, description: Name of the managed instance group.}
                capacity:
                  type: object
                  required: [min, max]
                  properties:
                    min: {type: integer, description: The group never has fewer instances than this.}
                    max: {type: integer, description: The group never has more instances than this.}
                cpu_target: {type: number, description: 'Average CPU utilisation to hold, as a fraction between 0 and 1.'}
                cooldown_s: {type: integer, default: 300, description: Seconds to wait between scaling actions.}
                predictive: {type: boolean, default: false, description: Scales ahead of forecast load.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /billing_budget_create:
    post:
      operationId: billing_budget_create
      summary: Define a monthly spending budget for a billing account and notify people when part of it is used up. Resources are not stopped when it is exceeded.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [billing_account, amount_usd, alert_pct]
              properties:
                billing_account: {type: string, description: 'The account id, three groups of six hex digits.'}
                amount_usd: {type: integer, description: The budget in whole US dollars.}
                alert_pct: {type: integer, description: 'Share of the budget that triggers the notice, in percent (send 40 for 40%).'}
                recipients: {type: array, items: {type: string}, description: Who is notified. Defaults to the billing admins.}
                include_credits: {type: boolean, default: true, description: Whether promotional credits are subtracted from spend.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /billing_cost_breakdown:
    post:
      operationId: billing_cost_breakdown
      summary: Report what was actually spent between two days, split along one dimension. Figures may lag by up to 24 hours.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [since, group_by]
              properties:
                since: {type: string, description: 'First day included, in YYYY-MM-DD form.'}
                group_by: {type: string, enum: [SERVICE, LINKED_ACCOUNT, REGION, USAGE_TYPE], description: The dimension to split along.}
                until: {type: string, description: 'Last day included, in YYYY-MM-DD form. Defaults to yesterday.'}
                metric: {type: string, enum: [unblended, amortized, net], default: unblended, description: How reservations and discounts are accounted for.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /lambda_cfg:
    post:
      operationId: lambda_cfg
      summary: Update the memory and time limit of a serverless function.
      tags: [cloud]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fn, mem_mb]
              properties:
                fn: {type: string, description: 'Function name, case-sensitive.'}
                mem_mb: {type: integer, description: 'Memory in megabytes, where 1 GB is 1024.'}
                max_runtime_s: {type: integer, description: Execution limit in seconds. Unchanged if omitted.}
                arch: {type: string, enum: [x86_64, arm64], default: x86_64, description: Instruction set.}
      responses: {"204": {description: Done.}}
  /ci_run_retry:
    post:
      operationId: ci_run_retry
      summary: Run a finished pipeline again on the same commit and with the same variables.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [run_id]
              properties:
                run_id: {type: integer, description: 'The numeric id of the run, as shown in its URL, without a leading ''#''.'}
                failed_only: {type: boolean, default: false, description: 'If true, jobs that passed keep their results.'}
                debug_logging: {type: boolean, default: false, description: Turns on verbose runner diagnostics.}
      responses: {"204": {description: Done.}}
  /ci_run_abort:
    post:
      operationId: ci_run_abort
      summary: Cancel a queued or running pipeline and release its runners.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [run_id]
              properties:
                run_id: {type: integer, description: The numeric id of the run.}
                reason: {type: string, description: Written verbatim to the audit trail.}
                skip_cleanup: {type: boolean, default: false, description: Does not run the 'always' steps. Can leave test infrastructure behind.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /rollout_canary:
    post:
      operationId: rollout_canary
      summary: Send a share of live traffic to a new version of a service, while the rest stays on the stable one.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service, version, traffic_percent]
              properties:
                service: {type: string, description: The service as registered in the deploy catalogue.}
                version: {type: string, description: 'The release tag, exactly as published.'}
                traffic_percent: {type: integer, description: 'Whole percent of requests routed to the canary, from 1 to 100.'}
                auto_revert: {type: boolean, default: true, description: Whether failed health analysis reverts the canary.}
                bake_minutes: {type: integer, default: 15, description: How long to observe before reporting.}
                sticky_sessions: {type: boolean, default: false, description: Pins each user to one version.}
      responses: {"204": {description: Done.}}
  /rollout_revert:
    post:
      operationId: rollout_revert
      summary: Return a service to a previously deployed version, for all traffic at once.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service, to_version, env]
              properties:
                service: {type: string, description: The service as registered in the deploy catalogue.}
                to_version: {type: string, description: The tag to go back to.}
                env: {type: string, enum: [prd, stg, dev, uat], description: Short environment code.}
                run_down_migrations: {type: boolean, default: false, description: Also reverses database migrations made since that tag. Potentially destructive.}
      responses: {"204": {description: Done.}}
  /setPipelineVariable:
    post:
      operationId: setPipelineVariable
      summary: Store a variable that is exposed in the environment of every CI job of a repository.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repo, key, value]
              properties:
                repo: {type: string, description: Repository path in owner/name form.}
                key: {type: string, description: 'Variable name, letters, digits and underscores only.'}
                value: {type: string, description: 'The literal value, not expanded or trimmed.'}
                masked: {type: boolean, default: false, description: Replaces the value with asterisks in logs.}
                protected: {type: boolean, default: false, description: Only exposes it to protected branches.}
      responses: {"204": {description: Done.}}
  /deletePipelineVariable:
    post:
      operationId: deletePipelineVariable
      summary: Remove variables from a repository's CI configuration.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repo, keys]
              properties:
                repo: {type: string, description: Repository path in owner/name form.}
                keys: {type: array, items: {type: string}, description: 'Names to remove, case-sensitive.'}
                ignoreMissing: {type: boolean, default: true, description: Succeeds even when a name does not exist.}
      responses: {"204": {description: Done.}}
  /artifact_promote:
    post:
      operationId: artifact_promote
      summary: Copy a built package from one release channel to another without rebuilding it.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [artifact, src_channel, dst_channel]
              properties:
                artifact: {type: string, description: 'File name of the artifact, with its extension.'}
                src_channel: {type: string, description: Where it is now.}
                dst_channel: {type: string, description: Where it should appear.}
                sign: {type: boolean, default: true, description: Attaches a provenance signature.}
      responses: {"204": {description: Done.}}
  /quality_gate_coverage:
    post:
      operationId: quality_gate_coverage
      summary: Make merges fail when test coverage is under a minimum.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repo, min_ratio]
              properties:
                repo: {type: string, description: Owner and name.}
                min_ratio: {type: number, description: 'The minimum line coverage as a fraction, e.g. 0.5 for half of all lines.'}
                exclude_dirs: {type: array, items: {type: string}, description: Top-level directories left out of the measurement.}
                new_code_only: {type: boolean, default: false, description: Measures the diff rather than the project.}
      responses: {"204": {description: Done.}}
  /flaky_tests:
    post:
      operationId: flaky_tests
      summary: List the tests that both passed and failed on an identical commit.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [repo]
              properties:
                repo: {type: string, description: Owner and name.}
                window_days: {type: integer, default: 14, description: 'How far back to look, in days.'}
                top: {type: integer, default: 20, description: 'Number of tests returned, worst first.'}
                include_quarantined: {type: boolean, default: false, description: Also lists tests that are already muted.}
      responses: {"204": {description: Done.}}
  /Pipeline_ScheduleNightly:
    post:
      operationId: Pipeline_ScheduleNightly
      summary: Schedule a workflow to run once every day at a fixed time.
      tags: [pipelines]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [workflow_file, at]
              properties:
                workflow_file: {type: string, description: File name of the workflow.}
                at: {type: string, description: 'Time of day in 24-hour HH:MM form, zero-padded.'}
                tz: {type: string, default: UTC, description: IANA zone that the time is given in.}
                ref: {type: string, default: main, description: Branch to check out.}
                skip_if_unchanged: {type: boolean, default: false, description: Skips the run when the branch has not moved.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /alert_rule_create:
    post:
      operationId: alert_rule_create
      summary: Create a rule that fires when a metric stays on the wrong side of a threshold.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [metric, condition]
              properties:
                metric: {type: string, description: 'Full metric name, copied exactly, dots and underscores included.'}
                condition:
                  type: object
                  required: [op, value]
                  properties:
                    op: {type: string, enum: [gt, lt, gte, lte], description: The comparison operator.}
                    value: {type: integer, description: 'The threshold, in the metric''s own unit.'}
                for_minutes: {type: integer, default: 5, description: How long the condition has to hold before firing.}
                severity: {type: string, enum: [info, warning, critical], default: warning, description: Decides the routing of the notification.}
                no_data: {type: string, enum: [ignore, fire, keep_last], default: ignore, description: Behaviour when the series stops reporting.}
                page: {type: integer, default: 1, description: The page of results.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /alert_silence:
    post:
      operationId: alert_silence
      summary: Mute notifications from the given hosts for a while. Rules keep being evaluated.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hosts, duration]
              properties:
                hosts: {type: array, items: {type: string}, description: Host names as they appear in the inventory.}
                duration: {type: string, description: 'A number followed by m, h or d with no space, such as ''10m'' or ''3d''.'}
                comment: {type: string, description: Shown to anyone who views the silence.}
                notes: {type: string, description: Anything else to pass on.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /Incident_Acknowledge:
    post:
      operationId: Incident_Acknowledge
      summary: Mark an incident as being worked on, which halts escalation but leaves it open.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [incident_key]
              properties:
                incident_key: {type: string, description: The incident reference.}
                responder: {type: string, description: Login of whoever takes it. The caller by default.}
                re_alert_minutes: {type: integer, default: 0, description: Pages again if it is still open after this long. 0 never does.}
      responses: {"204": {description: Done.}}
  /Incident_Resolve:
    post:
      operationId: Incident_Resolve
      summary: Close an incident and record how it ended.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [incident_key, summary]
              properties:
                incident_key: {type: string, description: The incident reference.}
                summary: {type: string, description: 'The resolution note, stored word for word.'}
                open_postmortem: {type: boolean, default: false, description: Creates a review document from the timeline.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /slo_define:
    post:
      operationId: slo_define
      summary: Define an availability objective for a service over a rolling window.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [svc, objective]
              properties:
                svc: {type: string, description: Service name.}
                objective: {type: number, description: 'Share of good requests as a fraction, such as 0.9.'}
                window: {type: string, enum: [7d, 28d, 90d], default: 28d, description: Length of the rolling window.}
                burn_alerts: {type: boolean, default: true, description: Generates fast and slow burn-rate alerts.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /histogram_set_buckets:
    post:
      operationId: histogram_set_buckets
      summary: Replace the bucket boundaries of a latency histogram. Existing series are not rewritten.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [instrument, bounds]
              properties:
                instrument: {type: string, description: The histogram's name.}
                bounds: {type: array, items: {type: number}, description: 'Upper bounds in seconds, in the order given. The server sorts them and adds +Inf.'}
                exemplars: {type: boolean, default: false, description: Stores a sample trace id for each bucket.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /whoIsOnCall:
    post:
      operationId: whoIsOnCall
      summary: Look up who holds the pager for a team.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [team]
              properties:
                team: {type: string, description: Name of the team that owns the rotation.}
                day: {type: string, description: Day of interest as YYYY-MM-DD. Right now if omitted.}
                tier: {type: integer, default: 1, description: 'Escalation level, where 1 is paged first.'}
      responses: {"204": {description: Done.}}
  /overrideOnCall:
    post:
      operationId: overrideOnCall
      summary: Hand one person's on-call shift to somebody else for a single day.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [originalUser, coveringUser, day]
              properties:
                originalUser: {type: string, description: Login of the person who is scheduled.}
                coveringUser: {type: string, description: Login of the person who steps in.}
                day: {type: string, description: 'The day of the shift, ISO 8601 (YYYY-MM-DD).'}
                notify: {type: boolean, default: true, description: Sends both people a confirmation.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /trace_get:
    post:
      operationId: trace_get
      summary: Fetch all spans of one distributed trace.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trace_id]
              properties:
                trace_id: {type: string, description: 16 lowercase hex characters.}
                min_span_ms: {type: integer, default: 0, description: Hides spans shorter than this many milliseconds.}
                with_logs: {type: boolean, default: false, description: Joins correlated log lines.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /synthetic_check_add:
    post:
      operationId: synthetic_check_add
      summary: Register a recurring external probe for a web address.
      tags: [monitoring]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [target, every_s]
              properties:
                target: {type: string, description: Absolute URL with its scheme.}
                every_s: {type: integer, description: Interval between probes in seconds.}
                locations: {type: array, items: {type: string}, description: 'Probe sites by lowercase code: fra, sin, syd, lhr or sfo. All of them if omitted.'}
                must_contain: {type: string, description: Text that the body has to include.}
                expect_status: {type: integer, default: 200, description: The HTTP status regarded as healthy.}
                follow_redirects: {type: boolean, default: true, description: Follows up to 5 redirects.}
                verify_tls: {type: boolean, default: true, description: Fails on an invalid certificate.}
      responses: {"204": {description: Done.}}
  /db_index_create:
    post:
      operationId: db_index_create
      summary: Build an index on a table, with the columns in the order given.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [table, columns]
              properties:
                table: {type: string, description: 'Unquoted table name, case preserved.'}
                columns: {type: array, items: {type: string}, description: 'Key columns, most significant first.'}
                unique: {type: boolean, default: false, description: Enforces uniqueness over the key.}
                concurrently: {type: boolean, default: false, description: 'Builds online, which takes longer.'}
                method: {type: string, enum: [btree, hash, gin, brin], default: btree, description: The access method.}
                fillfactor: {type: integer, default: 90, description: 'How full leaf pages are packed, in percent.'}
      responses: {"204": {description: Done.}}
  /db_index_drop:
    post:
      operationId: db_index_drop
      summary: Remove an index by name.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [index_name]
              properties:
                index_name: {type: string, description: 'The name of the index, not of its table.'}
                schema: {type: string, default: public, description: The schema that holds it.}
                cascade: {type: boolean, default: false, description: Drops dependent constraints as well.}
      responses: {"204": {description: Done.}}
  /RestoreClusterToPointInTime:
    post:
      operationId: RestoreClusterToPointInTime
      summary: Create a new cluster that holds the data of an existing one as it was at a past moment. The source is not modified.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [SourceCluster, TargetCluster, RestorePoint]
              properties:
                SourceCluster: {type: string, description: The cluster whose backups are read.}
                TargetCluster: {type: string, description: Name of the cluster to create. Must not exist yet.}
                RestorePoint:
                  type: object
                  required: [Date, Time]
                  properties:
                    Date: {type: string, description: 'The day, YYYY-MM-DD.'}
                    Time: {type: string, description: 'The time in UTC, 24-hour HH:MM.'}
                DeletionProtection: {type: boolean, default: false, description: Guards the new cluster against deletion.}
      responses: {"204": {description: Done.}}
  /sql_grant:
    post:
      operationId: sql_grant
      summary: Give a database role privileges on a table.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role, privileges, on_table]
              properties:
                role: {type: string, description: The grantee.}
                privileges: {type: array, items: {type: string}, description: 'Uppercase SQL keywords out of SELECT, INSERT, UPDATE and DELETE.'}
                on_table: {type: string, description: The table concerned.}
                with_grant_option: {type: boolean, default: false, description: Lets the role pass the privileges on.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /sql_revoke:
    post:
      operationId: sql_revoke
      summary: Take privileges on a table away from a database role.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role, privileges, on_table]
              properties:
                role: {type: string, description: The role that loses them.}
                privileges: {type: array, items: {type: string}, description: 'Uppercase SQL keywords out of SELECT, INSERT, UPDATE and DELETE.'}
                on_table: {type: string, description: The table concerned.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /slowlog:
    post:
      operationId: slowlog
      summary: Return the slowest normalised statements seen on a database instance.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [instance, over_ms]
              properties:
                instance: {type: string, description: Instance name.}
                over_ms: {type: integer, description: 'Only statements whose mean duration exceeds this, in milliseconds.'}
                order: {type: string, enum: [total_time, calls, rows], default: total_time, description: 'The sort key, descending.'}
                "n": {type: integer, default: 25, description: Maximum number of statements.}
                redact_literals: {type: boolean, default: true, description: Replaces constants with placeholders.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /explain_plan:
    post:
      operationId: explain_plan
      summary: Show the execution plan that the optimiser picks for a statement.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [statement]
              properties:
                statement: {type: string, description: 'The SQL text, unmodified and without a trailing semicolon.'}
                analyze: {type: boolean, default: false, description: Executes the statement to collect true row counts.}
                format: {type: string, enum: [text, json, yaml], default: text, description: How the plan is rendered.}
      responses: {"204": {description: Done.}}
  /pg_terminate:
    post:
      operationId: pg_terminate
      summary: End a database session by its process id, rolling back any open transaction.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pid, instance]
              properties:
                pid: {type: integer, description: Backend process id.}
                instance: {type: string, description: The instance that it runs on.}
                wait_ms: {type: integer, default: 0, description: How long to wait for confirmation of the exit.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /sequence_restart:
    post:
      operationId: sequence_restart
      summary: Set the next value that an auto-increment sequence will hand out.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seq, next_value]
              properties:
                seq: {type: string, description: The sequence.}
                next_value: {type: integer, description: 'The next id as a plain integer, without separators.'}
                step: {type: integer, default: 1, description: The increment between ids.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /cache_key_expire:
    post:
      operationId: cache_key_expire
      summary: Set the time to live of a key in the key-value store.
      tags: [databases]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key, ttl_seconds]
              properties:
                key: {type: string, description: The exact key. Patterns are not expanded.}
                ttl_seconds: {type: integer, description: Lifetime in seconds from now.}
                db: {type: integer, default: 0, description: Logical database number.}
                only_if_persistent: {type: boolean, default: false, description: Leaves keys alone that already have an expiry.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /issue_transition:
    post:
      operationId: issue_transition
      summary: Move a work item to another workflow status, provided that the project's workflow allows the step.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [issueKey, status]
              properties:
                issueKey: {type: string, description: 'Project key, hyphen and number, in capitals.'}
                status: {type: string, enum: [TODO, IN_PROGRESS, IN_REVIEW, BLOCKED, DONE], description: The target status.}
                notifyWatchers: {type: boolean, default: true, description: Whether watchers hear of the change.}
                resolution: {type: string, enum: [fixed, duplicate, wont_do], description: Only relevant for final statuses.}
      responses: {"204": {description: Done.}}
  /issue_comment_add:
    post:
      operationId: issue_comment_add
      summary: Append a comment to a work item.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [issueKey, body]
              properties:
                issueKey: {type: string, description: 'The item''s key, such as ''ABC-123''.'}
                body: {type: string, description: Comment text. Pass the user's words unchanged.}
                restrictToRole: {type: string, description: Only members of this project role can read it. Public by default.}
      responses: {"204": {description: Done.}}
  /link_blocker:
    post:
      operationId: link_blocker
      summary: Record that one work item cannot proceed until another is finished.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [blocking_key, blocked_key]
              properties:
                blocking_key: {type: string, description: The item that has to be finished first.}
                blocked_key: {type: string, description: The item that is waiting.}
      responses: {"204": {description: Done.}}
  /link_duplicate:
    post:
      operationId: link_duplicate
      summary: Close a work item as a repeat of another and carry its votes over.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [duplicate_key, original_key]
              properties:
                duplicate_key: {type: string, description: The item that gets closed.}
                original_key: {type: string, description: The item that stays open.}
                move_attachments: {type: boolean, default: false, description: Copies attached files to the original.}
      responses: {"204": {description: Done.}}
  /worklog:
    post:
      operationId: worklog
      summary: Log time spent on a work item.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key, spent]
              properties:
                key: {type: string, description: The item.}
                spent: {type: string, description: 'Duration in tracker notation, e.g. ''4h 10m'' or ''5m''.'}
                'on': {type: string, description: 'The day of the work, YYYY-MM-DD. Today by default.'}
                billable: {type: boolean, default: true, description: Whether it appears on invoices.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /Sprint_Start:
    post:
      operationId: Sprint_Start
      summary: Open a new sprint on a board.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [board_id, name]
              properties:
                board_id: {type: integer, description: Numeric board id.}
                name: {type: string, description: Display name.}
                length_weeks: {type: integer, default: 2, description: Duration in weeks.}
                goal: {type: string, description: 'The sprint goal, verbatim.'}
                carry_over: {type: boolean, default: true, description: Pulls in unfinished items from the previous sprint.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /backlog_query:
    post:
      operationId: backlog_query
      summary: Search the work items of a project. All given filters must match.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [project]
              properties:
                project: {type: string, description: The project key.}
                assignee: {type: string, description: Login of the assignee. Omit for anyone.}
                labels: {type: array, items: {type: string}, description: Labels that must all be present.}
                kind: {type: string, enum: [bug, story, epic, subtask], description: The item type.}
                include_done: {type: boolean, default: false, description: Whether closed items are returned.}
                max_results: {type: integer, default: 50, description: 'Page size, at most 100.'}
                order_by: {type: string, enum: [rank, created, updated], default: rank, description: Sort field.}
      responses: {"204": {description: Done.}}
  /estimate_set:
    post:
      operationId: estimate_set
      summary: Set the story points of a work item.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item, points]
              properties:
                item: {type: string, description: The item's key.}
                points: {type: integer, enum: [1, 2, 3, 5, 8, 13, 21], description: A value on the Fibonacci scale.}
                confidence_pct: {type: integer, description: 'The team''s confidence, as a percentage from 0 to 100.'}
      responses: {"204": {description: Done.}}
  /bulkReassignIssues:
    post:
      operationId: bulkReassignIssues
      summary: Transfer all open work items of one person to another.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fromLogin, toLogin]
              properties:
                fromLogin: {type: string, description: The current assignee.}
                toLogin: {type: string, description: The new assignee.}
                projects: {type: array, items: {type: string}, description: Limits the change to these project keys.}
                keepAsWatcher: {type: boolean, default: true, description: Leaves the previous assignee subscribed.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /release_notes_draft:
    post:
      operationId: release_notes_draft
      summary: Generate release notes from the work items that are fixed in a version.
      tags: [tracker]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fix_version]
              properties:
                fix_version: {type: string, description: The version name exactly as in the tracker.}
                audience: {type: string, enum: [internal, external, exec], default: internal, description: Controls tone and the level of detail.}
                markup: {type: string, enum: [md, html, txt], default: md, description: Output markup.}
                credit_authors: {type: boolean, default: false, description: Names the assignee on each line.}
      responses: {"204": {description: Done.}}
  /Opportunity_Create:
    post:
      operationId: Opportunity_Create
      summary: Open a new sales opportunity under an existing customer account.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [AccountName, Amount, CloseDate]
              properties:
                AccountName: {type: string, description: 'The account''s name exactly as given, with its legal suffix.'}
                Amount: {type: integer, description: Total contract value in whole units of the currency.}
                CloseDate: {type: string, description: 'Expected signing day, YYYY-MM-DD.'}
                Probability: {type: number, description: Chance of winning as a fraction from 0 to 1. Derived from the stage if omitted.}
                CurrencyIsoCode: {type: string, default: USD, description: Three-letter ISO 4217 code.}
                RecordTypeId: {type: string, description: Only needed in orgs with several sales processes.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Opportunity_MarkWon:
    post:
      operationId: Opportunity_MarkWon
      summary: Close an opportunity as won and hand it to onboarding.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [OpportunityId]
              properties:
                OpportunityId: {type: string, description: 'The 15-character, case-sensitive record id.'}
                FinalAmount: {type: integer, description: 'The signed value, if it differs from the forecast.'}
                AnnounceInChat: {type: boolean, default: false, description: Posts a celebration in the team channel.}
                source: {type: string, description: The provider to ask. Any by default.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /Opportunity_MarkLost:
    post:
      operationId: Opportunity_MarkLost
      summary: Close an opportunity as lost and record why.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [OpportunityId, LossReason]
              properties:
                OpportunityId: {type: string, description: 'The 15-character, case-sensitive record id.'}
                LossReason: {type: string, enum: [PRICE, NO_BUDGET, FEATURE_GAP, NO_RESPONSE, TIMING], description: The picklist value that fits best.}
                Competitor: {type: string, description: 'The vendor that won, if known.'}
      responses: {"204": {description: Done.}}
  /contacts_upsert:
    post:
      operationId: contacts_upsert
      summary: Create a contact, or update the one that has the same email address.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, properties]
              properties:
                email: {type: string, description: The unique key for matching.}
                properties:
                  type: object
                  required: [firstname, lastname]
                  properties:
                    firstname: {type: string, description: Given name.}
                    lastname: {type: string, description: Family name.}
                    jobtitle: {type: string, description: Job title as written.}
                    phone: {type: string, description: Direct line.}
                marketing_opt_in: {type: boolean, default: false, description: Set to true only on explicit consent.}
      responses: {"204": {description: Done.}}
  /contacts_merge:
    post:
      operationId: contacts_merge
      summary: Merge two contact records irreversibly, keeping the values of the primary wherever they conflict.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [primary_vid, secondary_vid]
              properties:
                primary_vid: {type: integer, description: Id of the record that survives.}
                secondary_vid: {type: integer, description: Id of the record that is absorbed and deleted.}
                notes: {type: string, description: Anything else to pass on.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /logCallActivity:
    post:
      operationId: logCallActivity
      summary: Record a phone call that has already taken place on a contact's timeline.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [contactName, outcome]
              properties:
                contactName: {type: string, description: Full name of the contact.}
                outcome: {type: string, enum: [connected, left_voicemail, no_answer, wrong_number], description: The call disposition.}
                durationMin: {type: integer, description: Length in minutes.}
                remarks: {type: string, description: 'Free-form notes, verbatim.'}
                direction: {type: string, enum: [outbound, inbound], default: outbound, description: Who dialled.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /cadence_enroll:
    post:
      operationId: cadence_enroll
      summary: Enrol prospects in an automated outreach sequence. Those who have unsubscribed are silently skipped.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prospects, cadence]
              properties:
                prospects: {type: array, items: {type: string}, description: Their email addresses.}
                cadence: {type: string, description: Exact name of the sequence.}
                start_step: {type: integer, default: 1, description: The step to begin with.}
                skip_weekends: {type: boolean, default: true, description: Holds emails on Saturday and Sunday.}
                sender_mailbox: {type: string, description: The owner's mailbox by default.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /quote_discount_request:
    post:
      operationId: quote_discount_request
      summary: Ask the deal desk to approve a discount on a quote.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [quote_no, discount_percent, justification]
              properties:
                quote_no: {type: string, description: The quote number.}
                discount_percent: {type: number, description: 'The discount in percent, so 7.5 means 7.5%.'}
                justification: {type: string, description: Shown to the approver as typed.}
                expedite: {type: boolean, default: false, description: Jumps the approval queue.}
      responses: {"204": {description: Done.}}
  /forecast_rollup:
    post:
      operationId: forecast_rollup
      summary: Sum the weighted pipeline for a fiscal quarter.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [period]
              properties:
                period: {type: string, description: 'The quarter as YYYY-Qn, e.g. ''2019-Q2''.'}
                territory: {type: string, description: Sales territory. Worldwide if omitted.}
                category: {type: string, enum: [all, commit, best_case, upside], default: all, description: Forecast category.}
                include_renewals: {type: boolean, default: true, description: Counts renewals as well as new business.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /lead_score_weights:
    post:
      operationId: lead_score_weights
      summary: Replace the weights of the lead scoring model, one for each signal in its configured order.
      tags: [crm]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_id, weights]
              properties:
                model_id: {type: string, description: The scoring model.}
                weights: {type: array, items: {type: number}, description: The weights. They are normalised on the server and need not sum to 1.}
                rescore_existing: {type: boolean, default: false, description: Whether current scores are recomputed.}
      responses: {"204": {description: Done.}}
  /entry_create_draft:
    post:
      operationId: entry_create_draft
      summary: Create an unpublished entry of a content type, to be filled in by an editor.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [content_type, title]
              properties:
                content_type: {type: string, enum: [blogPost, pressRelease, caseStudy, landingPage, helpArticle], description: API id of the content type.}
                title: {type: string, description: 'The headline, with its capitals and punctuation preserved.'}
                tags: {type: array, items: {type: string}, description: Taxonomy terms.}
                author: {type: string, description: The byline. The caller by default.}
                space_env: {type: string, default: master, description: The space environment to write to.}
      responses: {"204": {description: Done.}}
  /entry_schedule_publish:
    post:
      operationId: entry_schedule_publish
      summary: Have an entry go live automatically at a future moment.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entry_id, when]
              properties:
                entry_id: {type: string, description: The case-sensitive entry id.}
                when:
                  type: object
                  required: [date, time]
                  properties:
                    date: {type: string, description: The day as YYYY-MM-DD.}
                    time: {type: string, description: 'The time as HH:MM on the 24-hour clock.'}
                    zone: {type: string, description: IANA time zone name.}
                with_linked_assets: {type: boolean, default: true, description: Also publishes the images that the entry refers to.}
      responses: {"204": {description: Done.}}
  /entry_schedule_unpublish:
    post:
      operationId: entry_schedule_unpublish
      summary: Have a live entry taken off the site automatically at the end of a given day.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entry_id, last_day]
              properties:
                entry_id: {type: string, description: The case-sensitive entry id.}
                last_day: {type: string, description: 'The final day on which it is visible, YYYY-MM-DD.'}
                archive: {type: boolean, default: false, description: Whether it is also hidden from editors.}
      responses: {"204": {description: Done.}}
  /wp_redirect_add:
    post:
      operationId: wp_redirect_add
      summary: Redirect an old page slug to a new one.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_slug, to_slug]
              properties:
                from_slug: {type: string, description: 'The retired slug, without slashes.'}
                to_slug: {type: string, description: The slug that visitors end up on.}
                http_code: {type: integer, enum: [301, 302], default: 301, description: 301 is a permanent move and 302 a temporary one.}
                keep_query: {type: boolean, default: true, description: Passes the query string along.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /media_alt_text:
    post:
      operationId: media_alt_text
      summary: Set the alternative text of an image in the media library.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, alt]
              properties:
                file: {type: string, description: The asset's file name.}
                alt: {type: string, description: 'What screen readers announce, under 125 characters.'}
                lang: {type: string, default: en, description: Two-letter code of the site edition that it belongs to.}
      responses: {"204": {description: Done.}}
  /requestLocalization:
    post:
      operationId: requestLocalization
      summary: Send an entry to the translation vendor. Each target language is billed separately.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entryId, targetLanguages]
              properties:
                entryId: {type: string, description: The entry.}
                targetLanguages: {type: array, items: {type: string}, description: 'ISO 639-1 codes, e.g. ''nl'', never language names.'}
                dueDate: {type: string, description: 'Delivery deadline, YYYY-MM-DD.'}
                humanReview: {type: boolean, default: true, description: Adds a review by a linguist.}
                glossaryId: {type: string, description: A term base other than the space's default.}
      responses: {"204": {description: Done.}}
  /revision_restore:
    post:
      operationId: revision_restore
      summary: Make an earlier revision of a page the current one.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [page_id, revision]
              properties:
                page_id: {type: integer, description: Numeric page id.}
                revision: {type: integer, description: The revision number to bring back.}
                republish: {type: boolean, default: false, description: Publishes at once instead of saving a draft.}
      responses: {"204": {description: Done.}}
  /seo_meta_update:
    post:
      operationId: seo_meta_update
      summary: Change how a page presents itself to search engines. Fields that are omitted keep their values.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [slug, meta_description]
              properties:
                slug: {type: string, description: The page's slug.}
                meta_description: {type: string, description: 'The snippet shown in results, at most 160 characters.'}
                noindex: {type: boolean, description: True asks crawlers not to index the page.}
                canonical_url: {type: string, description: The preferred address for duplicate content.}
                sitemap_priority: {type: number, default: 0.5, description: Relative weight in the sitemap.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /comments_approve:
    post:
      operationId: comments_approve
      summary: Release reader comments from the moderation queue so that they appear on the site.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [comment_ids]
              properties:
                comment_ids: {type: array, items: {type: integer}, description: Ids of pending comments.}
                trust_author: {type: boolean, default: false, description: Auto-approves later comments by the same authors.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /comments_mark_spam:
    post:
      operationId: comments_mark_spam
      summary: Flag reader comments as spam, which hides them and trains the filter.
      tags: [cms]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [comment_ids]
              properties:
                comment_ids: {type: array, items: {type: integer}, description: Ids of the comments.}
                ban_author: {type: boolean, default: false, description: Also bars the authors from commenting.}
      responses: {"204": {description: Done.}}
  /runTrafficReport:
    post:
      operationId: runTrafficReport
      summary: Query aggregated visitor metrics of a web property, from a start day up to yesterday.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [propertyId, metrics, startDate]
              properties:
                propertyId: {type: integer, description: 'The nine-digit property id, not the ''G-'' measurement id.'}
                metrics: {type: array, items: {type: string}, description: 'API names out of activeUsers, newUsers, sessions, bounceRate and screenPageViews.'}
                startDate: {type: string, description: 'First day, YYYY-MM-DD.'}
                dimension: {type: string, enum: [country, deviceCategory, sessionSource, landingPage], description: Splits the rows. Totals only if omitted.}
                keepEmptyRows: {type: boolean, default: false, description: Returns rows in which every metric is zero.}
                rowLimit: {type: integer, default: 10000, description: The most rows returned.}
      responses: {"204": {description: Done.}}
  /funnel_conversion:
    post:
      operationId: funnel_conversion
      summary: Compute the share of users who perform one event and then go on to another.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entry_event, goal_event]
              properties:
                entry_event: {type: string, description: 'The first step''s event name, case-sensitive.'}
                goal_event: {type: string, description: 'The last step''s event name, case-sensitive.'}
                window_hours: {type: integer, default: 24, description: 'The time allowed between the two, in hours.'}
                count_by: {type: string, enum: [uniques, totals, sessions], default: uniques, description: The counting method.}
      responses: {"204": {description: Done.}}
  /retention_cohorts:
    post:
      operationId: retention_cohorts
      summary: Build a table of how many users come back, grouped by when they were first seen.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [return_event, granularity]
              properties:
                return_event: {type: string, description: The event that counts as coming back.}
                granularity: {type: string, enum: [D, W, M], description: Size of each cohort and period.}
                periods: {type: integer, default: 8, description: The number of columns.}
                platform: {type: string, enum: [ios, android, web], description: Restricts the users to one platform.}
                unbounded: {type: boolean, default: false, description: Counts a return in any later period too.}
      responses: {"204": {description: Done.}}
  /experiment_launch:
    post:
      operationId: experiment_launch
      summary: Start an A/B test and begin assigning users to its variants.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [experiment_key, exposure, primary_metric]
              properties:
                experiment_key: {type: string, description: The key used in the SDK.}
                exposure: {type: number, description: 'The part of all users who enter the test, as a fraction.'}
                primary_metric: {type: string, description: The metric that decides the result.}
                exclude_staff: {type: boolean, default: true, description: Filters out internal accounts.}
                salt: {type: string, description: Overrides the hashing seed. Changing it reshuffles everybody.}
      responses: {"204": {description: Done.}}
  /experiment_readout:
    post:
      operationId: experiment_readout
      summary: Get the lift and significance of an A/B test so far, without stopping it.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [experiment_key]
              properties:
                experiment_key: {type: string, description: The key used in the SDK.}
                confidence: {type: integer, enum: [80, 90, 95, 99], default: 95, description: Confidence level in percent.}
                engine: {type: string, enum: [frequentist, bayesian], default: frequentist, description: The statistical approach.}
                cuped: {type: boolean, default: true, description: Reduces variance with pre-experiment data.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /utm_link:
    post:
      operationId: utm_link
      summary: Build a tagged campaign link.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [base, src, cmp]
              properties:
                base: {type: string, description: The destination address.}
                src: {type: string, description: Becomes utm_source.}
                cmp: {type: string, description: Becomes utm_campaign.}
                med: {type: string, enum: [email, cpc, social, referral], default: referral, description: Becomes utm_medium.}
                shorten: {type: boolean, default: false, description: Returns a shortened address.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /dashboard_subscribe:
    post:
      operationId: dashboard_subscribe
      summary: Email a dashboard to people on a regular schedule.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dashboard, to, cadence]
              properties:
                dashboard: {type: string, description: The dashboard's title.}
                to: {type: array, items: {type: string}, description: The recipients.}
                cadence: {type: string, enum: [daily, weekly, monthly], description: How often it is sent.}
                attach_as: {type: string, enum: [pdf, png, csv], default: pdf, description: The attachment type.}
                skip_if_empty: {type: boolean, default: true, description: Sends nothing when there are no results.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /attribution_model_custom:
    post:
      operationId: attribution_model_custom
      summary: Save an attribution model that divides the credit for a conversion among the touchpoints before it.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_label, touch_weights]
              properties:
                model_label: {type: string, description: The name shown in reports.}
                touch_weights: {type: array, items: {type: number}, description: 'Relative credit of each touchpoint, earliest first. Normalised on the server.'}
                lookback_days: {type: integer, default: 30, description: Touches older than this get no credit.}
                ignore_direct: {type: boolean, default: true, description: Skips visits that have no referrer.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /series_outliers:
    post:
      operationId: series_outliers
      summary: Flag the points of a short series that deviate unusually from the rest.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values]
              properties:
                values: {type: array, items: {type: number}, description: The observations in time order.}
                sensitivity: {type: string, enum: [low, medium, high], default: medium, description: Higher settings flag more points.}
                direction: {type: string, enum: [both, up, down], default: both, description: Which deviations count.}
      responses: {"204": {description: Done.}}
  /ingest_quota_set:
    post:
      operationId: ingest_quota_set
      summary: Cap the number of events that a project may send each month.
      tags: [analytics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [project_token, monthly_events]
              properties:
                project_token: {type: string, description: The project.}
                monthly_events: {type: integer, description: The cap as a whole number.}
                over_limit: {type: string, enum: [drop, sample, bill], default: drop, description: What happens past the cap.}
      responses: {"204": {description: Done.}}
  /directory_user_provision:
    post:
      operationId: directory_user_provision
      summary: Create a staff account in the company directory and send the activation email.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [profile]
              properties:
                profile:
                  type: object
                  required: [givenName, surname, workEmail]
                  properties:
                    givenName: {type: string, description: First name.}
                    surname: {type: string, description: Last name.}
                    workEmail: {type: string, description: 'Becomes the sign-in name, so it must be unique in the tenant.'}
                groups: {type: array, items: {type: string}, description: Groups joined at creation.}
                activateOn: {type: string, description: 'First day of access, YYYY-MM-DD. Immediately if omitted.'}
                usageLocation: {type: string, description: 'ISO 3166 alpha-2 country code, needed for licensing.'}
                forcePasswordChange: {type: boolean, default: true, description: Requires a new password at first sign-in.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /directory_user_suspend:
    post:
      operationId: directory_user_suspend
      summary: Block a user from signing in while keeping their data and memberships.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login]
              properties:
                login: {type: string, description: 'The user name, without a domain.'}
                end_sessions: {type: boolean, default: true, description: Invalidates refresh tokens at once.}
                ticket_ref: {type: string, description: 'The change ticket, for auditors.'}
      responses: {"204": {description: Done.}}
  /directory_user_unlock:
    post:
      operationId: directory_user_unlock
      summary: Lift the lockout that follows too many failed sign-in attempts. Does not reinstate suspended users.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login]
              properties:
                login: {type: string, description: 'The user name, without a domain.'}
                send_reset_link: {type: boolean, default: false, description: Also starts the reset flow.}
      responses: {"204": {description: Done.}}
  /GroupMembers_Add:
    post:
      operationId: GroupMembers_Add
      summary: Add users to a security group.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [GroupName, Members]
              properties:
                GroupName: {type: string, description: The group's display name.}
                Members: {type: array, items: {type: string}, description: User names. Existing members are ignored.}
                ExpiresInHours: {type: integer, description: Makes the membership temporary. Permanent if omitted.}
      responses: {"204": {description: Done.}}
  /GroupMembers_Remove:
    post:
      operationId: GroupMembers_Remove
      summary: Remove users from a security group.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [GroupName, Members]
              properties:
                GroupName: {type: string, description: The group's display name.}
                Members: {type: array, items: {type: string}, description: User names.}
                NotifyOwner: {type: boolean, default: false, description: Tells the owner of the group.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /mfa_factor_reset:
    post:
      operationId: mfa_factor_reset
      summary: Unenrol one of a user's second factors so that it can be set up afresh.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [upn, factor]
              properties:
                upn: {type: string, description: User principal name.}
                factor: {type: string, enum: [totp, sms, webauthn, push], description: The factor type.}
                verified_by: {type: string, enum: [video_call, in_person, manager], description: How the help desk confirmed who was asking.}
      responses: {"204": {description: Done.}}
  /oauth_client_register:
    post:
      operationId: oauth_client_register
      summary: Register an application that may request tokens from the authorisation server.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [client_name, redirect_uri, scopes]
              properties:
                client_name: {type: string, description: Shown to users on the consent screen.}
                redirect_uri: {type: string, description: 'The callback, matched exactly. Wildcards are rejected.'}
                scopes: {type: array, items: {type: string}, description: The scopes that it may ask for.}
                app_type: {type: string, enum: [web, spa, native], default: web, description: Determines whether a secret is issued.}
                require_pkce: {type: boolean, default: true, description: Rejects code flows without a challenge.}
                access_token_ttl: {type: integer, default: 3600, description: Token lifetime in seconds.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /pw_policy:
    post:
      operationId: pw_policy
      summary: Update the tenant's password rules, which apply from each user's next change.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [min_len]
              properties:
                min_len: {type: integer, description: The fewest characters allowed.}
                history: {type: integer, default: 5, description: How many earlier passwords cannot be reused.}
                max_age_days: {type: integer, default: 0, description: Days until a password expires. 0 means never.}
                block_breached: {type: boolean, default: true, description: Screens against compromised passwords.}
                lockout_after: {type: integer, default: 10, description: Failed attempts before a lockout.}
      responses: {"204": {description: Done.}}
  /signin_events:
    post:
      operationId: signin_events
      summary: List the recent authentication attempts of a user, newest first.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties:
                subject: {type: string, description: Whose attempts to list.}
                result: {type: string, enum: [success, failure, challenged, any], default: any, description: Filter on the outcome.}
                from_ip: {type: string, description: Only attempts from this IPv4 address.}
                lookback_days: {type: integer, default: 7, description: Logs are kept for 90 days.}
                include_noninteractive: {type: boolean, default: false, description: Adds silent token refreshes.}
      responses: {"204": {description: Done.}}
  /rotateServiceKey:
    post:
      operationId: rotateServiceKey
      summary: Issue a new key for a service account and retire the old one after an overlap.
      tags: [identity]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [serviceAccount]
              properties:
                serviceAccount: {type: string, description: The non-human account.}
                overlapHours: {type: integer, default: 24, description: Hours for which the old key stays valid.}
                algorithm: {type: string, enum: [RSA_2048, RSA_4096, ED25519], default: RSA_2048, description: The key type.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /dns_a_record_upsert:
    post:
      operationId: dns_a_record_upsert
      summary: Point a host name at an IPv4 address, replacing any A record that it has.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fqdn, ipv4]
              properties:
                fqdn: {type: string, description: Fully qualified name without the trailing dot.}
                ipv4: {type: string, description: The address in dotted-quad form.}
                ttl: {type: integer, default: 3600, description: Cache lifetime in seconds.}
                proxied: {type: boolean, default: false, description: Whether traffic passes through the edge network.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /dns_cname_upsert:
    post:
      operationId: dns_cname_upsert
      summary: Make a host name an alias of another host name. Not allowed at the zone apex.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [alias, canonical]
              properties:
                alias: {type: string, description: The name that people type.}
                canonical: {type: string, description: The name that it resolves through.}
                ttl: {type: integer, default: 3600, description: Cache lifetime in seconds.}
                flatten: {type: boolean, default: false, description: Answers with the final address directly.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /fw_allow:
    post:
      operationId: fw_allow
      summary: Add an inbound firewall rule that admits one source address on one port.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [src, dport, sg]
              properties:
                src: {type: string, description: A single IPv4 address.}
                dport: {type: integer, description: The destination port number. Use the well-known port when a service is named.}
                sg: {type: string, description: The security group id.}
                proto: {type: string, enum: [tcp, udp], default: tcp, description: The transport protocol.}
                prio: {type: integer, default: 1000, description: Lower numbers are evaluated first.}
                descr: {type: string, description: A label for the rule.}
      responses: {"204": {description: Done.}}
  /fw_deny:
    post:
      operationId: fw_deny
      summary: Drop all inbound traffic from the given addresses at the perimeter.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [addrs]
              properties:
                addrs: {type: array, items: {type: string}, description: 'IPv4 addresses, not ranges.'}
                minutes: {type: integer, default: 0, description: How long the block lasts. 0 keeps it until it is removed.}
                log_hits: {type: boolean, default: true, description: Writes matches to the flow log.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /lb_pool_weights:
    post:
      operationId: lb_pool_weights
      summary: Set the relative traffic weights of the members of a load balancer pool.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pool, weights]
              properties:
                pool: {type: string, description: The backend pool.}
                weights: {type: array, items: {type: number}, description: 'One weight for each member, in the pool''s own order.'}
                slow_start_s: {type: integer, default: 0, description: Seconds over which the change is ramped in.}
      responses: {"204": {description: Done.}}
  /switchport_set_vlan:
    post:
      operationId: switchport_set_vlan
      summary: Assign an access port of a managed switch to a VLAN.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [device, port, vlan_id]
              properties:
                device: {type: string, description: Host name of the switch.}
                port: {type: integer, description: The front-panel port number.}
                vlan_id: {type: integer, description: The 802.1Q id.}
                poe: {type: boolean, description: Whether the port supplies power. Unchanged if omitted.}
                save_config: {type: boolean, default: true, description: Writes to the startup configuration.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /createGuestWifiVoucher:
    post:
      operationId: createGuestWifiVoucher
      summary: Generate access codes for the visitor wireless network.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [quantity, validHours, limits]
              properties:
                quantity: {type: integer, description: 'How many codes, one for each person.'}
                validHours: {type: integer, description: 'Validity from first use, in hours.'}
                limits:
                  type: object
                  required: [downMbps, upMbps]
                  properties:
                    downMbps: {type: integer, description: Download cap in Mbit/s.}
                    upMbps: {type: integer, description: Upload cap in Mbit/s.}
                devicesPerCode: {type: integer, default: 2, description: Devices that may share a code.}
      responses: {"204": {description: Done.}}
  /cdn_purge_tags:
    post:
      operationId: cdn_purge_tags
      summary: Evict cached responses that carry any of the given surrogate tags from all edge locations.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zone, tags]
              properties:
                zone: {type: string, description: The site's host name.}
                tags: {type: array, items: {type: string}, description: 'Surrogate keys, case-sensitive.'}
                soft: {type: boolean, default: false, description: A soft purge lets stale content be served during revalidation.}
      responses: {"204": {description: Done.}}
  /qos_reserve:
    post:
      operationId: qos_reserve
      summary: Guarantee a class of traffic a share of a WAN link during congestion.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [link, traffic_class, share_pct]
              properties:
                link: {type: string, description: The link's name.}
                traffic_class: {type: string, enum: [EF, AF41, AF21, CS1], description: 'DSCP class. EF is voice, AF41 video, AF21 business applications and CS1 bulk backups.'}
                share_pct: {type: integer, description: 'The reserved share in percent, 1 to 75.'}
                burst_kb: {type: integer, default: 64, description: The bucket size.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /dhcp_reserve:
    post:
      operationId: dhcp_reserve
      summary: Always lease the same address to one network adapter.
      tags: [networking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mac, address]
              properties:
                mac: {type: string, description: Hardware address as six hyphen-separated pairs.}
                address: {type: string, description: Must lie inside the scope.}
                hostname: {type: string, description: Registered in local DNS.}
                lease_h: {type: integer, default: 24, description: Lease time in hours.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /Messages_SendSms:
    post:
      operationId: Messages_SendSms
      summary: Send a text message from one of the account's numbers. Bodies over 160 characters are split and billed by segment.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [To, From, Body]
              properties:
                To: {type: string, description: The recipient's number.}
                From: {type: string, description: A number owned by the account.}
                Body: {type: string, description: 'The text, exactly as it should be received.'}
                ValidityPeriod: {type: integer, default: 14400, description: Seconds that it may wait in the queue.}
                StatusCallback: {type: string, description: Receives delivery receipts.}
                SmartEncoded: {type: boolean, default: true, description: Replaces Unicode punctuation to save segments.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /Calls_SayMessage:
    post:
      operationId: Calls_SayMessage
      summary: Place an automated voice call that reads out a message.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [To, Script]
              properties:
                To: {type: string, description: The number to ring.}
                Script: {type: string, description: 'The words spoken, verbatim.'}
                Loop: {type: integer, default: 1, description: How many times it is read.}
                LeaveVoicemail: {type: boolean, default: true, description: Behaviour on answering machine detection.}
                RingSeconds: {type: integer, default: 60, description: How long to let it ring.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /numbers_search_available:
    post:
      operationId: numbers_search_available
      summary: List phone numbers that can be bought, without reserving them.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [iso_country]
              properties:
                iso_country: {type: string, description: Two-letter ISO country code in capitals.}
                number_type: {type: string, enum: [local, toll_free, mobile], default: local, description: The kind of number.}
                capabilities: {type: array, items: {type: string}, description: 'Required features out of voice, sms, mms and fax.'}
                contains: {type: string, description: A run of digits that must appear in it.}
                exclude_address_required: {type: boolean, default: false, description: Hides numbers that need proof of a local address.}
      responses: {"204": {description: Done.}}
  /number_lookup_carrier:
    post:
      operationId: number_lookup_carrier
      summary: Identify the carrier and line type behind a phone number.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [msisdn]
              properties:
                msisdn: {type: string, description: 'The number in E.164 form, a plus sign and digits with no spaces or punctuation.'}
                caller_name: {type: boolean, default: false, description: Adds a CNAM lookup at extra cost.}
      responses: {"204": {description: Done.}}
  /pbx_forward_set:
    post:
      operationId: pbx_forward_set
      summary: Divert the calls of an extension to another number.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ext, dest]
              properties:
                ext: {type: integer, description: The extension being diverted.}
                dest: {type: string, description: Where the calls go.}
                condition: {type: string, enum: [always, busy, no_answer, offline], default: always, description: When the diversion applies.}
                ring_s: {type: integer, default: 20, description: Seconds of ringing before a call counts as unanswered.}
                keep_caller_id: {type: boolean, default: true, description: Shows the original caller's number.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /pbx_forward_clear:
    post:
      operationId: pbx_forward_clear
      summary: Remove every diversion from an extension.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ext]
              properties:
                ext: {type: integer, description: The extension.}
      responses: {"204": {description: Done.}}
  /voicemail_list:
    post:
      operationId: voicemail_list
      summary: List the messages in a voice mailbox.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [box]
              properties:
                box: {type: integer, description: Mailbox number.}
                unheard_only: {type: boolean, default: true, description: Leaves out messages that were listened to.}
                transcribe: {type: boolean, default: false, description: Adds a machine transcript.}
                folder: {type: string, enum: [INBOX, Old, Work], default: INBOX, description: The mailbox folder.}
                source: {type: string, description: The provider to ask. Any by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /ivrMenuAddOption:
    post:
      operationId: ivrMenuAddOption
      summary: Add a key press to an automated phone menu and route it to a queue.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [menuId, digit, queueName]
              properties:
                menuId: {type: string, description: The menu.}
                digit: {type: integer, description: The key that callers press.}
                queueName: {type: string, description: The destination queue.}
                prompt: {type: string, description: Spoken before the transfer.}
                maxWaitSec: {type: integer, default: 600, description: Queue time before overflow to voicemail.}
      responses: {"204": {description: Done.}}
  /recording_sampling:
    post:
      operationId: recording_sampling
      summary: Set what part of a queue's calls is recorded for quality review.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [queue, rate]
              properties:
                queue: {type: string, description: The queue's name.}
                rate: {type: number, description: 'The part recorded, as a fraction from 0 to 1.'}
                dual_channel: {type: boolean, default: false, description: Keeps agent and caller on separate tracks.}
                pause_on_card_entry: {type: boolean, default: true, description: Stops recording while card digits are keyed in.}
                keep_days: {type: integer, default: 90, description: Retention of the audio.}
      responses: {"204": {description: Done.}}
  /cdr_export:
    post:
      operationId: cdr_export
      summary: Export the call detail records of one calendar month.
      tags: [telephony]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [month]
              properties:
                month: {type: string, description: The month as YYYY-MM.}
                direction: {type: string, enum: [inbound, outbound, both], default: both, description: Which calls to include.}
                min_billsec: {type: integer, default: 0, description: 'Leaves out calls shorter than this, in seconds.'}
                mask_numbers: {type: boolean, default: false, description: Anonymises the other party.}
      responses: {"204": {description: Done.}}
  /pdf_concat:
    post:
      operationId: pdf_concat
      summary: Append one or more PDF files to a first one, in the order given.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [first_file, append]
              properties:
                first_file: {type: string, description: The file that opens the result.}
                append: {type: array, items: {type: string}, description: The files that follow it.}
                out_name: {type: string, default: merged.pdf, description: Name of the result.}
                bookmarks: {type: boolean, default: false, description: Adds an outline entry for each input.}
      responses: {"204": {description: Done.}}
  /pdf_extract_pages:
    post:
      operationId: pdf_extract_pages
      summary: Copy a continuous range of pages into a new PDF.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [src, first, last]
              properties:
                src: {type: string, description: The source file.}
                first: {type: integer, description: 'First page, counting from 1.'}
                last: {type: integer, description: 'Last page, inclusive.'}
                keep_annotations: {type: boolean, default: true, description: Whether comments and markup are copied.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /envelope_send:
    post:
      operationId: envelope_send
      summary: Send a document out for electronic signature.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [document, signer]
              properties:
                document: {type: string, description: The file to be signed.}
                signer:
                  type: object
                  required: [name, email]
                  properties:
                    name: {type: string, description: The signer's full legal name.}
                    email: {type: string, description: Where the request is sent.}
                subject: {type: string, description: Subject line of the email.}
                expire_days: {type: integer, default: 120, description: Days until the request lapses.}
                id_check: {type: string, enum: [none, sms_otp, gov_id], default: none, description: Extra authentication of the signer.}
                allow_reassign: {type: boolean, default: true, description: Lets the signer delegate.}
      responses: {"204": {description: Done.}}
  /envelope_void:
    post:
      operationId: envelope_void
      summary: Withdraw a signature request that is not yet complete. Signers are told the reason.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [envelope_id, void_reason]
              properties:
                envelope_id: {type: string, description: The envelope id.}
                void_reason: {type: string, description: 'Up to 200 characters, passed on unchanged.'}
      responses: {"204": {description: Done.}}
  /ocr:
    post:
      operationId: ocr
      summary: Recognise the text in a scanned file.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, langs]
              properties:
                file: {type: string, description: The scan.}
                langs: {type: array, items: {type: string}, description: 'Three-letter ISO 639-2/T codes, such as ''nld'', ''deu'' or ''fra''.'}
                deskew: {type: boolean, default: false, description: Corrects rotation before recognition.}
                dpi: {type: integer, default: 300, description: Assumed resolution when the file has none.}
                psm: {type: integer, default: 3, description: Page segmentation mode. Leave at the default unless you know the layout.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /stampWatermark:
    post:
      operationId: stampWatermark
      summary: Overlay text on every page of a document.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fileName, text]
              properties:
                fileName: {type: string, description: The document.}
                text: {type: string, description: 'The wording, with its case preserved.'}
                opacity: {type: number, default: 0.3, description: 'As a fraction, where 1 is solid.'}
                placement: {type: string, enum: [diagonal, header, footer], default: diagonal, description: Where it goes.}
                fontPt: {type: integer, default: 48, description: Type size in points.}
      responses: {"204": {description: Done.}}
  /doc_redact_pii:
    post:
      operationId: doc_redact_pii
      summary: Permanently black out categories of personal data in a copy of a document.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [doc, entities]
              properties:
                doc: {type: string, description: The file.}
                entities: {type: array, items: {type: string}, description: 'Codes out of PERSON, PHONE, EMAIL, IBAN and DOB.'}
                min_score: {type: number, default: 0.6, description: 'Lowest detector confidence that is acted on, as a fraction.'}
                scrub_metadata: {type: boolean, default: true, description: Also clears the author and revision history.}
      responses: {"204": {description: Done.}}
  /drive_share:
    post:
      operationId: drive_share
      summary: Give people access to a stored file.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, emails, role]
              properties:
                file: {type: string, description: The file's name.}
                emails: {type: array, items: {type: string}, description: Who gets access.}
                role: {type: string, enum: [reader, commenter, writer], description: The permission level.}
                sendNotificationEmail: {type: boolean, default: true, description: Whether an invitation is sent.}
                expirationDate: {type: string, description: 'When access ends, YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /drive_transfer_owner:
    post:
      operationId: drive_transfer_owner
      summary: Make somebody else the owner of a stored file.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, newOwner]
              properties:
                file: {type: string, description: The file's name.}
                newOwner: {type: string, description: Must be in the same organisation.}
                moveToNewOwnersRoot: {type: boolean, default: false, description: Takes the file out of its present folder.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /docs_compare:
    post:
      operationId: docs_compare
      summary: Produce a redline of the differences between two versions of a document.
      tags: [documents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [baseline, revised]
              properties:
                baseline: {type: string, description: The earlier version.}
                revised: {type: string, description: The later version.}
                ignore_formatting: {type: boolean, default: false, description: Leaves out changes of font and layout.}
                unit: {type: string, enum: [word, character, sentence], default: word, description: The granularity of the comparison.}
      responses: {"204": {description: Done.}}
  /dag_backfill:
    post:
      operationId: dag_backfill
      summary: Run a scheduled data workflow for each past interval from a start day onward.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dag_id, start_ds]
              properties:
                dag_id: {type: string, description: The workflow's id.}
                start_ds: {type: string, description: 'First logical date, YYYY-MM-DD.'}
                max_active_runs: {type: integer, default: 1, description: Intervals processed in parallel.}
                reset_existing: {type: boolean, default: false, description: Clears and reruns completed intervals.}
                run_backwards: {type: boolean, default: false, description: Processes the newest interval first.}
                pool: {type: string, default: default_pool, description: The worker pool to draw slots from.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /dag_set_paused:
    post:
      operationId: dag_set_paused
      summary: Pause or resume the scheduling of a data workflow. Tasks that are running are left to finish.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dag_id, is_paused]
              properties:
                dag_id: {type: string, description: The workflow's id.}
                is_paused: {type: boolean, description: 'True stops new runs, false allows them.'}
      responses: {"204": {description: Done.}}
  /load_delimited:
    post:
      operationId: load_delimited
      summary: Load a delimited text file into a warehouse table.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [path, dest_table, dialect]
              properties:
                path: {type: string, description: File name in the landing area.}
                dest_table: {type: string, description: Target as schema.table.}
                dialect:
                  type: object
                  required: [sep]
                  properties:
                    sep: {type: string, enum: [comma, tab, semicolon, pipe], description: The field separator.}
                    header: {type: boolean, description: Whether row one is a header.}
                write_mode: {type: string, enum: [APPEND, TRUNCATE], default: APPEND, description: What happens to existing rows.}
                max_bad_rows: {type: integer, default: 0, description: Unparseable rows tolerated before the job fails.}
                encoding: {type: string, default: utf-8, description: The character set of the file.}
      responses: {"204": {description: Done.}}
  /unload_table:
    post:
      operationId: unload_table
      summary: Write a warehouse table out to files in a bucket.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [table, bucket]
              properties:
                table: {type: string, description: Source as schema.table.}
                bucket: {type: string, description: The destination bucket.}
                file_format: {type: string, enum: [PARQUET, AVRO, JSONL, CSV], default: PARQUET, description: The format of the files.}
                partition_by: {type: array, items: {type: string}, description: Columns that become directories.}
                rows_per_file: {type: integer, description: Starts a new file after this many rows.}
                codec: {type: string, enum: [snappy, gzip, zstd], default: snappy, description: The compression.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /frame_join:
    post:
      operationId: frame_join
      summary: Join two datasets on shared key columns.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [left, right, 'on']
              properties:
                left: {type: string, description: The left dataset.}
                right: {type: string, description: The right dataset.}
                'on': {type: array, items: {type: string}, description: 'Key columns, present in both.'}
                how: {type: string, enum: [inner, left, outer], default: inner, description: The join type.}
                suffix: {type: string, default: _r, description: Added to right-hand columns whose names clash.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /frame_dedupe:
    post:
      operationId: frame_dedupe
      summary: Drop repeated rows from a dataset.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataset]
              properties:
                dataset: {type: string, description: The dataset.}
                subset: {type: array, items: {type: string}, description: Columns that define a repeat. All columns if omitted.}
                keep: {type: string, enum: [first, last], default: first, description: Which of the repeats survives.}
                case_insensitive: {type: boolean, default: false, description: Folds case before comparing.}
      responses: {"204": {description: Done.}}
  /frame_bucketize:
    post:
      operationId: frame_bucketize
      summary: Add a column that assigns each numeric value to a bin.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dataset, col, edges]
              properties:
                dataset: {type: string, description: The dataset.}
                col: {type: string, description: The numeric column.}
                edges: {type: array, items: {type: number}, description: 'The cut points, passed as given.'}
                right_closed: {type: boolean, default: true, description: Whether a bin includes its upper edge.}
                out_col: {type: string, description: Name of the new column. Derived from the input if omitted.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /dq_expect_not_null:
    post:
      operationId: dq_expect_not_null
      summary: Add a data quality check that fails when too many values of a column are missing.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [table, column, max_null_ratio]
              properties:
                table: {type: string, description: The table.}
                column: {type: string, description: The column.}
                max_null_ratio: {type: number, description: 'The tolerated share of nulls as a fraction, e.g. 0.2.'}
                blocking: {type: boolean, default: false, description: Whether a failure stops dependants.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /topic_create:
    post:
      operationId: topic_create
      summary: Create a topic on the event streaming cluster.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic, partitions]
              properties:
                topic: {type: string, description: The topic name.}
                partitions: {type: integer, description: 'The partition count, which can be raised later but not lowered.'}
                replication: {type: integer, default: 3, description: Copies of each partition.}
                retention_bytes: {type: integer, default: -1, description: Size limit of each partition in bytes. -1 is unlimited.}
                cleanup: {type: string, enum: [delete, compact], default: delete, description: The log cleanup policy.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /consumer_seek:
    post:
      operationId: consumer_seek
      summary: Move a consumer group to an absolute offset. The group must be stopped first.
      tags: [etl]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group_id, topic, to_offset]
              properties:
                group_id: {type: string, description: The consumer group.}
                topic: {type: string, description: The topic.}
                to_offset: {type: integer, description: The next offset to be read.}
                partition: {type: integer, description: One partition. All of them if omitted.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /endpoint_deploy:
    post:
      operationId: endpoint_deploy
      summary: Deploy a registered model behind a new HTTPS inference endpoint. Billing starts as soon as the first replica is ready.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_name, accelerator, scaling]
              properties:
                model_name: {type: string, description: The name in the model registry.}
                accelerator: {type: string, enum: [cpu, nvidia-t4, nvidia-l4, nvidia-a100-80gb], description: The hardware of each replica.}
                scaling:
                  type: object
                  required: [min_replicas, max_replicas]
                  properties:
                    min_replicas: {type: integer, description: Replicas kept warm.}
                    max_replicas: {type: integer, description: The upper bound under load.}
                model_version: {type: integer, description: Registry version. The latest if omitted.}
                private: {type: boolean, default: true, description: Restricts access to the VPC.}
                health_path: {type: string, default: healthz, description: The route polled for readiness.}
      responses: {"204": {description: Done.}}
  /endpoint_teardown:
    post:
      operationId: endpoint_teardown
      summary: Delete an inference endpoint and free its hardware. The model stays in the registry.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [endpoint_id]
              properties:
                endpoint_id: {type: string, description: The endpoint id.}
                drain_s: {type: integer, default: 30, description: Seconds given to requests in flight.}
                delete_logs: {type: boolean, default: false, description: Also erases captured requests.}
      responses: {"204": {description: Done.}}
  /completions_create:
    post:
      operationId: completions_create
      summary: Generate a continuation of a prompt with a hosted text model.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model, prompt]
              properties:
                model: {type: string, description: The model id.}
                prompt: {type: string, description: 'The input, sent unchanged.'}
                temperature: {type: number, default: 1.0, description: Sampling temperature from 0 to 2.}
                max_tokens: {type: integer, default: 256, description: The cap on generated tokens.}
                top_p: {type: number, default: 1.0, description: 'Nucleus sampling mass. Change this or the temperature, not both.'}
                stream: {type: boolean, default: false, description: Sends partial output as server-sent events.}
                presence_penalty: {type: number, default: 0.0, description: Discourages repeated topics.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /embeddings_create:
    post:
      operationId: embeddings_create
      summary: Turn pieces of text into vectors with a hosted model.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model, input]
              properties:
                model: {type: string, description: The model id.}
                input: {type: array, items: {type: string}, description: 'The texts, one vector each.'}
                dimensions: {type: integer, enum: [128, 256, 512, 1024], description: Truncates the vectors. Full size if omitted.}
                normalize: {type: boolean, default: true, description: Applies L2 normalisation.}
      responses: {"204": {description: Done.}}
  /predict_row:
    post:
      operationId: predict_row
      summary: Score one row of numeric features on a tabular model's endpoint.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [endpoint_id, features]
              properties:
                endpoint_id: {type: string, description: The endpoint id.}
                features: {type: array, items: {type: number}, description: 'Feature values in training order, already scaled.'}
                explain: {type: boolean, default: false, description: Adds per-feature attributions.}
                threshold: {type: number, default: 0.5, description: The cut-off for the positive class.}
      responses: {"204": {description: Done.}}
  /vectorIndexQuery:
    post:
      operationId: vectorIndexQuery
      summary: Find the stored items nearest to a query vector.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [indexName, vector]
              properties:
                indexName: {type: string, description: The index.}
                vector: {type: array, items: {type: number}, description: The query embedding.}
                topK: {type: integer, default: 10, description: The number of neighbours.}
                namespace: {type: string, description: The partition searched. The default one if omitted.}
                includeMetadata: {type: boolean, default: false, description: Returns the stored fields too.}
                efSearch: {type: integer, default: 64, description: Trades speed for recall.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /shadow_traffic:
    post:
      operationId: shadow_traffic
      summary: Mirror part of a live endpoint's requests to another, whose answers are logged but never returned.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [live_ep, shadow_ep, percent]
              properties:
                live_ep: {type: string, description: The endpoint that serves users.}
                shadow_ep: {type: string, description: The candidate that receives the copies.}
                percent: {type: integer, description: 'Requests mirrored, in percent.'}
      responses: {"204": {description: Done.}}
  /registry_set_stage:
    post:
      operationId: registry_set_stage
      summary: Move a version of a registered model to a lifecycle stage.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, version, stage]
              properties:
                name: {type: string, description: The registered model.}
                version: {type: integer, description: The version number.}
                stage: {type: string, enum: [Staging, Production, Archived], description: 'The stage, capitalised.'}
                archive_existing: {type: boolean, default: false, description: Archives versions now in that stage.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /key_rate_limit:
    post:
      operationId: key_rate_limit
      summary: Set the throughput limits of an API key on the inference gateway.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key_alias, tpm]
              properties:
                key_alias: {type: string, description: 'The key''s alias, never the secret itself.'}
                tpm: {type: integer, description: Tokens per minute.}
                rpm: {type: integer, description: Requests per minute. Unchanged if omitted.}
                allowed_models: {type: array, items: {type: string}, description: Restricts the key to these models.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /quantize_job:
    post:
      operationId: quantize_job
      summary: Queue a job that shrinks a model's weights to lower precision.
      tags: [serving]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [checkpoint, dtype]
              properties:
                checkpoint: {type: string, description: The source model.}
                dtype: {type: string, enum: [int8, int4, fp16, fp8], description: The target precision.}
                max_accuracy_drop: {type: number, default: 0.01, description: 'Fails the job if accuracy falls by more than this, as a fraction.'}
                calib_samples: {type: integer, default: 512, description: Examples used for calibration.}
                group_size: {type: integer, enum: [32, 64, 128], default: 128, description: Weights that share a scale.}
      responses: {"204": {description: Done.}}
  /Oven_Preheat:
    post:
      operationId: Oven_Preheat
      summary: Heat the oven to a temperature and hold it there. Remote start must be enabled on the appliance.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [targetCelsius]
              properties:
                targetCelsius: {type: integer, description: 'The cavity temperature in degrees Celsius, 30 to 275.'}
                heatingMode: {type: string, enum: [HotAir, TopBottomHeating, PizzaSetting, Grill], default: HotAir, description: The heating programme.}
                fastPreheat: {type: boolean, default: false, description: Uses all elements until the temperature is reached.}
                cavity: {type: string, enum: [main, upper], default: main, description: Only for double ovens.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /Oven_ProbeAlert:
    post:
      operationId: Oven_ProbeAlert
      summary: Send a notification when the meat probe reaches a core temperature.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [coreCelsius]
              properties:
                coreCelsius: {type: integer, description: The core temperature in degrees Celsius.}
                switchOffWhenReached: {type: boolean, default: false, description: Ends the programme on reaching it.}
      responses: {"204": {description: Done.}}
  /dishwasher_start_program:
    post:
      operationId: dishwasher_start_program
      summary: Start a dishwasher cycle, now or timed to finish by a given hour. Fails if the door is open.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [program]
              properties:
                program: {type: string, enum: [Eco50, Intensiv70, Quick45, Glas40, NightWash], description: The manufacturer's programme key.}
                finish_by: {type: string, description: 'When it should be done, 24-hour HH:MM. Starts at once if omitted.'}
                extra_dry: {type: boolean, default: false, description: Lengthens the drying phase.}
                half_load: {type: boolean, default: false, description: Uses less water.}
                hygiene_plus: {type: boolean, default: false, description: Adds a hotter final rinse.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /fridge_set_temps:
    post:
      operationId: fridge_set_temps
      summary: Set the temperatures of both compartments of a fridge-freezer.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [setpoints]
              properties:
                setpoints:
                  type: object
                  required: [fridge, freezer]
                  properties:
                    fridge: {type: integer, description: 'The chilled compartment, in °C.'}
                    freezer: {type: integer, description: 'The frozen compartment, in °C, always negative.'}
                eco: {type: boolean, default: false, description: Lets both drift by a degree to save energy.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /brew:
    post:
      operationId: brew
      summary: Make a drink on the connected coffee machine.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [beverage]
              properties:
                beverage: {type: string, enum: [espresso, latte_macchiato, flat_white, americano, hot_water], description: The drink.}
                ml: {type: integer, description: Fill quantity in millilitres. The drink's own default if omitted.}
                cups: {type: integer, default: 1, description: 'Number of cups, 1 or 2.'}
                temp: {type: string, enum: [normal, high, very_high], default: normal, description: The brewing temperature.}
                profile: {type: string, description: Whose saved preferences to use.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /wallbox_charge_to:
    post:
      operationId: wallbox_charge_to
      summary: Charge the car on the home wallbox until its battery reaches a level.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [target_soc]
              properties:
                target_soc: {type: integer, description: 'State of charge in percent, as an integer.'}
                ready_by: {type: string, description: 'Departure time as HH:MM.'}
                solar_only: {type: boolean, default: false, description: Charges from surplus solar power alone.}
                max_amps: {type: integer, default: 32, description: The current limit.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /wallbox_unlock_cable:
    post:
      operationId: wallbox_unlock_cable
      summary: Release the charging cable from the wallbox's socket, ending any session.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                connector: {type: integer, default: 1, description: 'The socket, where 1 is the left and 2 the right.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /dryer_start:
    post:
      operationId: dryer_start
      summary: Start the tumble dryer and run it until the laundry is as dry as wanted.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dryness]
              properties:
                dryness: {type: string, enum: [iron_dry, cupboard_dry, extra_dry], description: The target of the moisture sensor.}
                fabric: {type: string, enum: [cotton, synthetic, wool, down], default: cotton, description: What is in the drum.}
                anti_crease_min: {type: integer, default: 30, description: Minutes of occasional tumbling after the end.}
                buzzer: {type: boolean, default: true, description: The end-of-cycle signal.}
      responses: {"204": {description: Done.}}
  /mower_dispatch:
    post:
      operationId: mower_dispatch
      summary: Send the robotic mower out to cut parts of the garden.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zones, height_mm]
              properties:
                zones: {type: array, items: {type: string}, description: Zone names as drawn in the app.}
                height_mm: {type: integer, description: The cutting height in millimetres.}
                edge_cut: {type: boolean, default: true, description: Follows the boundary at the end.}
                rain_delay_h: {type: integer, default: 3, description: Hours to wait after rain.}
      responses: {"204": {description: Done.}}
  /appliance_fault_lookup:
    post:
      operationId: appliance_fault_lookup
      summary: Explain an error code shown on an appliance and what to do about it.
      tags: [appliances]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model_no, code]
              properties:
                model_no: {type: string, description: The model number from the rating plate.}
                code: {type: string, description: The code exactly as displayed.}
                include_service_steps: {type: boolean, default: false, description: Adds procedures meant for technicians.}
      responses: {"204": {description: Done.}}
  /mdm_device_lock:
    post:
      operationId: mdm_device_lock
      summary: Lock a managed phone or laptop remotely, leaving its data intact.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [serial]
              properties:
                serial: {type: string, description: The hardware serial number.}
                screen_message: {type: string, description: Shown on the lock screen.}
                callback: {type: string, description: A number shown to the finder.}
                play_sound: {type: boolean, default: false, description: Plays an alert at full volume.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /mdm_device_wipe:
    post:
      operationId: mdm_device_wipe
      summary: Erase a managed phone or laptop to factory state. This cannot be undone.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [serial]
              properties:
                serial: {type: string, description: The hardware serial number.}
                keep_esim: {type: boolean, default: false, description: Preserves the cellular profile.}
                reenroll: {type: boolean, default: true, description: Enrols it again at first boot.}
                obliteration: {type: string, enum: [default, always, never], default: default, description: The fallback when a quick erase fails.}
                page: {type: integer, default: 1, description: The page of results.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /mdm_app_push:
    post:
      operationId: mdm_app_push
      summary: Install apps silently on all devices of a group.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [device_group, bundle_ids]
              properties:
                device_group: {type: string, description: The smart group's name.}
                bundle_ids: {type: array, items: {type: string}, description: Reverse-DNS app identifiers.}
                removable: {type: boolean, default: true, description: Whether users may delete them.}
                wifi_only: {type: boolean, default: true, description: Waits for Wi-Fi before downloading.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /ota_campaign_create:
    post:
      operationId: ota_campaign_create
      summary: Roll a firmware image out over the air to a fleet of embedded devices.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fleet, firmware, rollout]
              properties:
                fleet: {type: string, description: The fleet id.}
                firmware: {type: string, description: The image's version string.}
                rollout:
                  type: object
                  required: [first_wave_pct, abort_failure_pct]
                  properties:
                    first_wave_pct: {type: integer, description: 'Devices updated in the first wave, in percent.'}
                    abort_failure_pct: {type: integer, description: The campaign stops when this percentage of updates fails.}
                min_battery: {type: integer, default: 30, description: Devices under this charge level wait.}
                allow_downgrade: {type: boolean, default: false, description: Permits installing an older version.}
      responses: {"204": {description: Done.}}
  /sensor_calibrate:
    post:
      operationId: sensor_calibrate
      summary: Store per-channel correction offsets on a sensor.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dev_eui, offsets]
              properties:
                dev_eui: {type: string, description: The 16-digit hexadecimal device EUI.}
                offsets: {type: array, items: {type: number}, description: 'Added to the raw readings, one for each channel in order.'}
                technician: {type: string, description: Who did the calibration.}
                persist: {type: boolean, default: true, description: Writes to flash so that it survives a restart.}
      responses: {"204": {description: Done.}}
  /telemetry_interval_set:
    post:
      operationId: telemetry_interval_set
      summary: Change how often a sensor reports. Shorter intervals drain the battery faster.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dev_eui, period_min]
              properties:
                dev_eui: {type: string, description: The device EUI.}
                period_min: {type: integer, description: Minutes between uplinks.}
                confirmed: {type: boolean, default: false, description: Requires an acknowledgement of each uplink.}
      responses: {"204": {description: Done.}}
  /telemetry_latest:
    post:
      operationId: telemetry_latest
      summary: Read the last values that a sensor reported.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dev_eui]
              properties:
                dev_eui: {type: string, description: The device EUI.}
                fields: {type: array, items: {type: string}, description: 'Keys out of temp_c, rh, co2_ppm, batt_v and rssi. All if omitted.'}
                max_age_s: {type: integer, default: 86400, description: Older values are returned as null.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /geofenceAttach:
    post:
      operationId: geofenceAttach
      summary: Raise an event when an asset tracker crosses a circular boundary.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trackerId, center, radiusMeters]
              properties:
                trackerId: {type: string, description: The tracker.}
                center: {type: array, items: {type: number}, description: 'Latitude and longitude in decimal degrees, in that order.'}
                radiusMeters: {type: integer, description: The radius in metres.}
                trigger: {type: string, enum: [exit, enter, both], default: exit, description: Which crossings count.}
                dwellSeconds: {type: integer, default: 60, description: 'Time across the line before the event fires, to damp GPS jitter.'}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /signage_show_text:
    post:
      operationId: signage_show_text
      summary: Put a text notice on digital signage screens in place of their playlist.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [screens, headline]
              properties:
                screens: {type: array, items: {type: string}, description: The screen ids.}
                headline: {type: string, description: The text as it should appear.}
                show_minutes: {type: integer, default: 60, description: How long before the playlist resumes.}
                bg: {type: string, default: '#000000', description: The background as a hex colour.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /sim_data_cap:
    post:
      operationId: sim_data_cap
      summary: Limit the monthly data of an IoT SIM card.
      tags: [devices]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [iccid, cap_mb]
              properties:
                iccid: {type: string, description: 'The 19-digit card number, as a string.'}
                cap_mb: {type: integer, description: Megabytes in each billing cycle.}
                on_exceed: {type: string, enum: [notify, throttle, suspend], default: notify, description: The action at the cap.}
                roaming: {type: boolean, default: true, description: Allows foreign networks.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /fare_estimate:
    post:
      operationId: fare_estimate
      summary: Quote the price range of a trip without booking it. Quotes are valid for two minutes.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup, dropoff]
              properties:
                pickup: {type: string, description: The street address where the trip begins.}
                dropoff: {type: string, description: The street address where it ends.}
                product: {type: string, enum: [standard, xl, lux, pool, green], default: standard, description: The vehicle class.}
                include_tolls: {type: boolean, default: true, description: Adds expected tolls to the range.}
      responses: {"204": {description: Done.}}
  /ride_reserve:
    post:
      operationId: ride_reserve
      summary: Book a car in advance for a set day and time. A cancellation fee applies within the last hour.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [route, pickup_date, pickup_time]
              properties:
                route:
                  type: object
                  required: [origin, destination]
                  properties:
                    origin: {type: string, description: The pickup address.}
                    destination: {type: string, description: The address or place name of the drop-off.}
                pickup_date: {type: string, description: YYYY-MM-DD.}
                pickup_time: {type: string, description: 'Local time as HH:MM, 24-hour.'}
                riders: {type: integer, default: 1, description: 'The number of passengers, counting the booker.'}
                child_seat: {type: boolean, default: false, description: Requests a forward-facing child seat.}
                payment_profile: {type: string, enum: [personal, business], default: personal, description: The profile that is charged.}
      responses: {"204": {description: Done.}}
  /trip_add_stop:
    post:
      operationId: trip_add_stop
      summary: Insert an intermediate stop in a trip under way, keeping the final destination.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trip_id, address]
              properties:
                trip_id: {type: string, description: The active trip.}
                address: {type: string, description: Where to stop.}
                wait_min: {type: integer, default: 3, description: Minutes that the driver waits there.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /trip_change_destination:
    post:
      operationId: trip_change_destination
      summary: Replace the final destination of a trip under way. The fare is recalculated.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trip_id, address]
              properties:
                trip_id: {type: string, description: The active trip.}
                address: {type: string, description: The new drop-off.}
                accept_new_fare: {type: boolean, default: false, description: Skips the fare confirmation.}
      responses: {"204": {description: Done.}}
  /rateDriver:
    post:
      operationId: rateDriver
      summary: Leave a star rating for the driver of a completed trip.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tripId, stars]
              properties:
                tripId: {type: string, description: The trip.}
                stars: {type: integer, description: From 1 (worst) to 5 (best).}
                tags: {type: array, items: {type: string}, description: The aspects that the rating is about.}
                avoidInFuture: {type: boolean, default: false, description: Blocks future pairing.}
      responses: {"204": {description: Done.}}
  /tipDriver:
    post:
      operationId: tipDriver
      summary: Add a gratuity to a completed trip, as a share of its fare.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tripId, tipPercent]
              properties:
                tripId: {type: string, description: 'The trip, at most 30 days old.'}
                tipPercent: {type: integer, description: 'The tip in percent of the fare, e.g. 12.'}
                thankYouNote: {type: string, description: Passed to the driver as written.}
      responses: {"204": {description: Done.}}
  /lost_item_report:
    post:
      operationId: lost_item_report
      summary: Tell a driver that something was left in their car.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trip_ref, items, contact_phone]
              properties:
                trip_ref: {type: string, description: The trip.}
                items: {type: array, items: {type: string}, description: 'Short descriptions, one for each thing.'}
                contact_phone: {type: string, description: A number on which the rider can be reached.}
                where_in_car: {type: string, enum: [rear_seat, trunk, front, door_pocket], description: Where it probably is.}
      responses: {"204": {description: Done.}}
  /fare_dispute:
    post:
      operationId: fare_dispute
      summary: Ask for a review of what a trip cost.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trip_ref, issue, charged]
              properties:
                trip_ref: {type: string, description: The trip.}
                issue: {type: string, enum: [LONG_ROUTE, CLEANING_FEE, DOUBLE_CHARGE, NO_SHOW_FEE], description: The category of the complaint.}
                charged: {type: number, description: The amount on the receipt.}
                expected: {type: number, description: What the rider thinks is fair.}
                refund_to: {type: string, enum: [original, wallet], default: original, description: Where any refund goes.}
      responses: {"204": {description: Done.}}
  /scooters_nearby:
    post:
      operationId: scooters_nearby
      summary: Find shared scooters and bikes that can be unlocked near a position.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pos]
              properties:
                pos: {type: array, items: {type: number}, description: The rider's latitude and longitude.}
                kinds: {type: array, items: {type: string}, description: 'Out of scooter, ebike, cargo_bike and moped. All if omitted.'}
                min_charge: {type: number, default: 0.2, description: 'The lowest battery level, as a fraction.'}
                radius_m: {type: integer, default: 400, description: The search radius in metres.}
      responses: {"204": {description: Done.}}
  /driver_payout_summary:
    post:
      operationId: driver_payout_summary
      summary: Summarise a driver's earnings for one pay week.
      tags: [rides]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [driver_no, iso_week]
              properties:
                driver_no: {type: string, description: The partner number.}
                iso_week: {type: string, description: 'The ISO week in the form YYYY-Www, such as ''2020-W05''.'}
                split_tips: {type: boolean, default: false, description: Lists gratuities on their own line.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /cart_add_dish:
    post:
      operationId: cart_add_dish
      summary: Add a dish to the open basket at a restaurant. Nothing is ordered or charged until checkout.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [store, item]
              properties:
                store: {type: string, description: The restaurant's name.}
                item: {type: string, description: The dish as it is written on the menu.}
                qty: {type: integer, default: 1, description: The number of portions.}
                remove: {type: array, items: {type: string}, description: Ingredients to leave out.}
                extras: {type: array, items: {type: string}, description: Paid additions.}
                spice: {type: integer, enum: [0, 1, 2, 3], description: Heat level from 0 (none) to 3 (maximum).}
                if_unavailable: {type: string, enum: [refund, substitute, call_me], default: refund, description: What the kitchen does when it has run out.}
      responses: {"204": {description: Done.}}
  /cart_remove_dish:
    post:
      operationId: cart_remove_dish
      summary: Take a dish out of the open basket.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [store, item]
              properties:
                store: {type: string, description: The restaurant's name.}
                item: {type: string, description: The dish as it is written on the menu.}
                qty: {type: integer, description: Portions to remove. All of them if omitted.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /cart_checkout:
    post:
      operationId: cart_checkout
      summary: Pay for a basket and send it to the kitchen.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cart_id, dropoff]
              properties:
                cart_id: {type: string, description: The basket.}
                dropoff:
                  type: object
                  required: [street, zip]
                  properties:
                    street: {type: string, description: House number and street.}
                    zip: {type: string, description: The postal code.}
                    unit: {type: string, description: The flat or suite.}
                contactless: {type: boolean, default: false, description: Whether the courier leaves the bag without meeting anybody.}
                tip_rate: {type: number, default: 0.0, description: The courier's tip as a fraction of the subtotal.}
                cutlery: {type: boolean, default: false, description: Includes disposable utensils.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /courier_eta:
    post:
      operationId: courier_eta
      summary: Get the live position and arrival estimate of a food order.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_no]
              properties:
                order_no: {type: string, description: The order number from the receipt.}
                share_link: {type: boolean, default: false, description: Also returns a public tracking link.}
      responses: {"204": {description: Done.}}
  /courier_message:
    post:
      operationId: courier_message
      summary: Send a chat message to the courier who is carrying an order.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_no, text]
              properties:
                order_no: {type: string, description: The order.}
                text: {type: string, description: 'The message, unchanged.'}
                auto_translate: {type: boolean, default: true, description: Shows it in the courier's own language.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /order_report_missing:
    post:
      operationId: order_report_missing
      summary: Claim for things that were paid for but not in the bag.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_no, missing]
              properties:
                order_no: {type: string, description: The delivered order.}
                missing: {type: array, items: {type: string}, description: The items that did not arrive.}
                remedy: {type: string, enum: [credit, refund, redeliver], default: credit, description: The preferred remedy.}
                photo_url: {type: string, description: A picture of what was delivered.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /groupOrderOpen:
    post:
      operationId: groupOrderOpen
      summary: Open a shared basket that colleagues can add to through a link until a deadline.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurant, cutoff]
              properties:
                restaurant: {type: string, description: Where to order from.}
                cutoff: {type: string, description: 'When the basket closes, HH:MM in 24-hour time.'}
                perPersonLimit: {type: integer, description: The most that each guest may spend.}
                hostPays: {type: boolean, default: true, description: True charges the host for everything.}
                expenseCode: {type: string, description: The cost centre on the receipt.}
      responses: {"204": {description: Done.}}
  /merchant_item_86:
    post:
      operationId: merchant_item_86
      summary: Mark dishes as sold out on a restaurant's own delivery menu.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location_id, dishes]
              properties:
                location_id: {type: integer, description: The restaurant's location id.}
                dishes: {type: array, items: {type: string}, description: The menu names.}
                until: {type: string, enum: [end_of_day, one_hour, indefinite], default: end_of_day, description: When they come back by themselves.}
      responses: {"204": {description: Done.}}
  /merchant_pause_orders:
    post:
      operationId: merchant_pause_orders
      summary: Stop a restaurant from receiving any new delivery orders for a while.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location_id, minutes]
              properties:
                location_id: {type: integer, description: The restaurant's location id.}
                minutes: {type: integer, description: The length of the pause.}
                cause: {type: string, enum: [TOO_BUSY, STAFFING, EQUIPMENT, WEATHER], description: Reported to the platform.}
                keep_pickup: {type: boolean, default: false, description: Leaves customer pickup open.}
      responses: {"204": {description: Done.}}
  /merchant_menu_markup:
    post:
      operationId: merchant_menu_markup
      summary: Raise all delivery prices of a restaurant relative to its dine-in menu.
      tags: [takeaway]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [location_id, markup_pct]
              properties:
                location_id: {type: integer, description: The restaurant's location id.}
                markup_pct: {type: number, description: 'The increase in percent, not a fraction.'}
                except_sections: {type: array, items: {type: string}, description: Menu sections left unchanged.}
                round_to: {type: string, enum: [none, x.49, x.99], default: none, description: The price ending.}
      responses: {"204": {description: Done.}}
  /payment_intent_create:
    post:
      operationId: payment_intent_create
      summary: Charge a customer's saved payment method, or only place a hold on it.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [customer, amount_minor, currency]
              properties:
                customer: {type: string, description: 'The customer id, starting with ''cus_''.'}
                amount_minor: {type: integer, description: 'The amount in the smallest currency unit, so 3.20 is sent as 320.'}
                currency: {type: string, description: Three-letter ISO code in lowercase.}
                capture: {type: boolean, default: true, description: False places a hold that has to be captured within 7 days.}
                statement_descriptor: {type: string, description: Up to 22 characters shown on the bank statement.}
                idempotency_key: {type: string, description: Makes retries safe. Generated if omitted.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /charge_refund:
    post:
      operationId: charge_refund
      summary: Return money from a settled charge to the original payment method.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [charge]
              properties:
                charge: {type: string, description: The charge id.}
                amount: {type: number, description: A partial amount in major units. The whole charge if omitted.}
                reason: {type: string, enum: [duplicate, fraudulent, requested_by_customer], description: Recorded for risk analysis.}
                refund_application_fee: {type: boolean, default: false, description: Also returns the platform's fee.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /authorization_void:
    post:
      operationId: authorization_void
      summary: Release a hold that has not been captured, so that no money moves.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [auth_id]
              properties:
                auth_id: {type: string, description: The authorisation id.}
                notify_cardholder: {type: boolean, default: false, description: Sends a release confirmation.}
      responses: {"204": {description: Done.}}
  /Subscription_ChangePlan:
    post:
      operationId: Subscription_ChangePlan
      summary: Move a subscription to another price.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subscriptionId, plan]
              properties:
                subscriptionId: {type: string, description: The subscription.}
                plan: {type: string, enum: [starter_m, starter_y, pro_m, pro_y, ent_y], description: The price key. The suffix _m is monthly and _y yearly.}
                seats: {type: integer, description: The new quantity. Unchanged if omitted.}
                prorate: {type: boolean, default: true, description: Whether proration lines are created.}
                billingAnchor: {type: string, enum: [unchanged, now], default: unchanged, description: Whether the cycle restarts.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /Subscription_Cancel:
    post:
      operationId: Subscription_Cancel
      summary: End a subscription, now or when the paid period is over.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subscriptionId]
              properties:
                subscriptionId: {type: string, description: The subscription.}
                atPeriodEnd: {type: boolean, default: true, description: True keeps the service until the current period ends.}
                feedback: {type: string, description: The customer's own words.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /promo_code_create:
    post:
      operationId: promo_code_create
      summary: Create a percentage discount code that customers can enter at checkout.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code, percent_off]
              properties:
                code: {type: string, description: 'The text that customers type, case preserved.'}
                percent_off: {type: integer, description: The discount from 1 to 100.}
                max_redemptions: {type: integer, description: Total uses allowed. Unlimited if omitted.}
                redeem_by: {type: string, description: 'The last valid day, YYYY-MM-DD.'}
                first_order_only: {type: boolean, default: false, description: Limits it to people with no earlier payment.}
                duration: {type: string, enum: [once, forever], default: once, description: 'For subscriptions, how many invoices it covers.'}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /connect_transfer:
    post:
      operationId: connect_transfer
      summary: Move funds between two connected accounts of the platform.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [source_acct, dest_acct, amount]
              properties:
                source_acct: {type: string, description: The account that is debited.}
                dest_acct: {type: string, description: The account that is credited.}
                amount: {type: integer, description: Whole US dollars.}
                platform_fee: {type: number, default: 0.0, description: 'The part that the platform keeps, as a fraction.'}
                transfer_group: {type: string, description: Ties related movements together.}
      responses: {"204": {description: Done.}}
  /dispute_submit_evidence:
    post:
      operationId: dispute_submit_evidence
      summary: Contest a chargeback. Evidence can be submitted only once.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dispute_id, evidence]
              properties:
                dispute_id: {type: string, description: The dispute.}
                evidence:
                  type: object
                  required: [statement, files]
                  properties:
                    statement: {type: string, description: 'The merchant''s account, verbatim.'}
                    files: {type: array, items: {type: string}, description: Names of uploaded files.}
                    tracking_no: {type: string, description: The carrier's tracking number.}
                submit_now: {type: boolean, default: true, description: False stages the evidence for later.}
                notes: {type: string, description: Anything else to pass on.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /paylink:
    post:
      operationId: paylink
      summary: Create a hosted payment page for a single product.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [label, price]
              properties:
                label: {type: string, description: What the payer sees.}
                price: {type: number, description: The unit price in major units.}
                ccy: {type: string, default: USD, description: ISO 4217 code.}
                methods: {type: array, items: {type: string}, description: 'Out of card, sepa_debit, apple_pay, ideal and klarna. The account''s defaults if omitted.'}
                collect_shipping: {type: boolean, default: false, description: Adds an address form.}
                success_url: {type: string, description: Where payers land afterwards.}
      responses: {"204": {description: Done.}}
  /instalment_plan_custom:
    post:
      operationId: instalment_plan_custom
      summary: Split an open invoice into monthly instalments of given sizes.
      tags: [payments]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [invoice, amounts, first_due]
              properties:
                invoice: {type: string, description: The invoice number.}
                amounts: {type: array, items: {type: number}, description: Each instalment in order. They must add up to the balance.}
                first_due: {type: string, description: 'When the first falls due, YYYY-MM-DD.'}
                autopay: {type: boolean, default: true, description: Charges the saved method on each due date.}
                grace_days: {type: integer, default: 5, description: Days before an instalment counts as late.}
      responses: {"204": {description: Done.}}
  /ticket_reply_public:
    post:
      operationId: ticket_reply_public
      summary: Send an answer to the customer on a ticket. The requester and all copied people get it by email.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticket_id, body]
              properties:
                ticket_id: {type: integer, description: 'The numeric ticket id, without ''#''.'}
                body: {type: string, description: 'The reply, exactly as dictated.'}
                set_status: {type: string, enum: [pending, solved, hold], description: The status afterwards. Unchanged if omitted.}
                cc: {type: array, items: {type: string}, description: Further addresses to copy.}
                append_signature: {type: boolean, default: true, description: Adds the agent's signature.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /ticket_note_private:
    post:
      operationId: ticket_note_private
      summary: Add an internal note to a ticket, which the customer never sees.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticket_id, body]
              properties:
                ticket_id: {type: integer, description: 'The numeric ticket id, without ''#''.'}
                body: {type: string, description: 'The note, exactly as dictated.'}
                mention: {type: array, items: {type: string}, description: Agents who are notified.}
                pin: {type: boolean, default: false, description: Keeps it above the conversation.}
      responses: {"204": {description: Done.}}
  /ticket_escalate:
    post:
      operationId: ticket_escalate
      summary: Pass a ticket to a specialist group and restart its response clock.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticket_id, group]
              properties:
                ticket_id: {type: integer, description: The ticket.}
                group: {type: string, enum: [t2_tech, billing_ops, trust_safety, legal, eng_oncall], description: The key of the receiving group.}
                priority: {type: string, enum: [P1, P2, P3, P4], description: P1 is the most urgent. Unchanged if omitted.}
                stay_follower: {type: boolean, default: true, description: Whether the present agent still gets updates.}
      responses: {"204": {description: Done.}}
  /ticket_snooze:
    post:
      operationId: ticket_snooze
      summary: Hide a ticket from the queue until a given moment, or until the customer writes again.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticket_id, wake]
              properties:
                ticket_id: {type: integer, description: The ticket.}
                wake:
                  type: object
                  required: [date]
                  properties:
                    date: {type: string, description: 'The day, YYYY-MM-DD.'}
                    time: {type: string, description: 'The time as 24-hour HH:MM. The start of the agent''s shift if omitted.'}
                unassign: {type: boolean, default: false, description: Returns it to the shared queue on waking.}
      responses: {"204": {description: Done.}}
  /tickets_bulk_tag:
    post:
      operationId: tickets_bulk_tag
      summary: Add tags to several tickets at once, keeping the tags that they have.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids, add_tags]
              properties:
                ids: {type: array, items: {type: integer}, description: 'Ticket ids, at most 100.'}
                add_tags: {type: array, items: {type: string}, description: Lowercase tags without spaces.}
                run_triggers: {type: boolean, default: true, description: Whether business rules react to the update.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /macro_save:
    post:
      operationId: macro_save
      summary: Save a canned response that agents can insert with a shortcut.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, text]
              properties:
                title: {type: string, description: The name in the macro picker.}
                text: {type: string, description: The response body.}
                shortcut: {type: string, description: The abbreviation that expands to it.}
                shared: {type: boolean, default: false, description: Whether other agents can use it.}
      responses: {"204": {description: Done.}}
  /SlaPolicy_Upsert:
    post:
      operationId: SlaPolicy_Upsert
      summary: Create or replace the service level targets of a customer tier.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tier, targets]
              properties:
                tier: {type: string, enum: [free, std, biz, ent], description: The tier's key.}
                targets:
                  type: object
                  required: [first_reply_min, resolve_hours]
                  properties:
                    first_reply_min: {type: integer, description: Minutes until the first human reply.}
                    resolve_hours: {type: integer, description: Hours until the ticket is solved.}
                business_hours_only: {type: boolean, default: true, description: Whether the clock stops outside the schedule.}
                warn_at: {type: number, default: 0.8, description: 'The elapsed part of a target at which agents are warned, as a fraction.'}
      responses: {"204": {description: Done.}}
  /csat_summary:
    post:
      operationId: csat_summary
      summary: Report customer satisfaction scores from a day onward.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [since]
              properties:
                since: {type: string, description: 'The first day, formatted YYYY-MM-DD.'}
                agent: {type: string, description: One agent's full name. The whole team if omitted.}
                channels: {type: array, items: {type: string}, description: 'Out of email, chat, phone, whatsapp and web_form.'}
                with_comments: {type: boolean, default: false, description: Includes the free-text answers.}
                min_responses: {type: integer, default: 5, description: Hides groups with fewer answers.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /kb_suggest:
    post:
      operationId: kb_suggest
      summary: Find help centre articles that answer a customer's question.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [question]
              properties:
                question: {type: string, description: 'The customer''s words, uncorrected.'}
                article_lang: {type: string, default: en, description: Two-letter language code of the articles.}
                k: {type: integer, default: 3, description: How many to return.}
                include_internal: {type: boolean, default: false, description: Also searches restricted articles.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /agent_capacity:
    post:
      operationId: agent_capacity
      summary: Set how many conversations the router may give an agent at once.
      tags: [helpdesk]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agent_login, max_tickets]
              properties:
                agent_login: {type: string, description: The agent.}
                max_tickets: {type: integer, description: Open email tickets at a time.}
                max_chats: {type: integer, default: 3, description: Live chats at a time.}
                skills: {type: array, items: {type: string}, description: Replaces the agent's routing skills.}
      responses: {"204": {description: Done.}}
  /site_discovery_record:
    post:
      operationId: site_discovery_record
      summary: Tell how and by whom an ancient site was discovered.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [site]
              properties:
                site: {type: string, description: 'The site, e.g. ''Knossos''.'}
                lang: {type: string, default: en, description: Two-letter code of the report's language.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /site_occupation_span:
    post:
      operationId: site_occupation_span
      summary: Give the period in which an ancient site was inhabited.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [site]
              properties:
                site: {type: string, description: Name of the settlement.}
                phases: {type: boolean, default: false, description: Whether to list each building phase.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /calibrateRadiocarbon:
    post:
      operationId: calibrateRadiocarbon
      summary: Convert a radiocarbon age to calendar years.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bp, sigma]
              properties:
                bp: {type: integer, description: Uncalibrated age in years before present.}
                sigma: {type: integer, description: The laboratory's error.}
                curve: {type: string, enum: [intcal20, shcal20, marine20], default: intcal20, description: Calibration curve.}
                prob: {type: number, default: 0.95, description: 'Probability covered by the range, as a fraction.'}
      responses: {"204": {description: Done.}}
  /finds_register_query:
    post:
      operationId: finds_register_query
      summary: Search a register of excavated objects.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [materials, area]
              properties:
                materials: {type: array, items: {type: string}, description: What the objects are made of.}
                area: {type: string, description: County or province.}
                period: {type: string, enum: [NEO, BA, IA, EMED], description: Period code.}
                imgs: {type: boolean, default: false, description: Attach images.}
                max_rows: {type: integer, default: 25, description: Most records to return.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /hoards_by_size:
    post:
      operationId: hoards_by_size
      summary: List buried coin hoards above a given size.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [minCoins, country]
              properties:
                minCoins: {type: integer, description: Fewest coins in the hoard.}
                country: {type: string, description: ISO 3166 alpha-2 code.}
                metal: {type: string, enum: [AU, AR, AE], description: Numismatic abbreviation of the metal.}
      responses: {"204": {description: Done.}}
  /Wrecks_Nearby:
    post:
      operationId: Wrecks_Nearby
      summary: Find recorded shipwrecks around a position.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [centre, radius_km]
              properties:
                centre:
                  type: object
                  required: [lat, lon]
                  properties:
                    lat: {type: number, description: Latitude in degrees.}
                    lon: {type: number, description: Longitude in degrees.}
                radius_km: {type: integer, description: Search radius.}
                max_depth_m: {type: integer, description: Deepest wreck to include.}
                protected_only: {type: boolean, default: false, description: Limit to designated wrecks.}
      responses: {"204": {description: Done.}}
  /inscription_match:
    post:
      operationId: inscription_match
      summary: Identify an inscription from a fragment of its text.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fragment]
              properties:
                fragment: {type: string, description: 'The legible words, exactly as read.'}
                fuzzy: {type: boolean, default: false, description: Tolerate small differences.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /tomb_contents:
    post:
      operationId: tomb_contents
      summary: List grave goods.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [burial]
              properties:
                burial: {type: string, description: Whose tomb it is.}
                kinds: {type: array, items: {type: string}, description: Only these classes of object.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /stratum_dates_at_depth:
    post:
      operationId: stratum_dates_at_depth
      summary: Report the age of the layers at given depths of a published trench.
      tags: [archaeology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trench_ref, depths_m]
              properties:
                trench_ref: {type: string, description: The trench's archive reference.}
                depths_m: {type: array, items: {type: number}, description: Depths below the surface in metres.}
                datum: {type: string, enum: [surface, sea_level], default: surface, description: Where depths are measured from.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /monarch_predecessor:
    post:
      operationId: monarch_predecessor
      summary: Name the ruler who came before a monarch.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [monarch]
              properties:
                monarch: {type: string, description: The later ruler.}
                steps: {type: integer, default: 1, description: How many reigns to go back.}
      responses: {"204": {description: Done.}}
  /monarch_successor:
    post:
      operationId: monarch_successor
      summary: Name the ruler who came after a monarch.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [monarch]
              properties:
                monarch: {type: string, description: The earlier ruler.}
                steps: {type: integer, default: 1, description: How many reigns to go forward.}
      responses: {"204": {description: Done.}}
  /royalKinship:
    post:
      operationId: royalKinship
      summary: Work out how one royal is related to another.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject, relativeTo]
              properties:
                subject: {type: string, description: The person whose relationship is described.}
                relativeTo: {type: string, description: The person from whose side it is seen.}
                viaMarriage: {type: boolean, default: false, description: Include in-laws.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /succession_line:
    post:
      operationId: succession_line
      summary: List the heirs to a throne in order.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [realm]
              properties:
                realm: {type: string, description: Two-letter country code.}
                top: {type: integer, default: 10, description: How many places to list.}
                as_at: {type: string, description: 'The day of interest, YYYY-MM-DD.'}
                show_ages: {type: boolean, default: false, description: Add each heir's age.}
      responses: {"204": {description: Done.}}
  /get_consorts:
    post:
      operationId: get_consorts
      summary: List a sovereign's spouses.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sovereign]
              properties:
                sovereign: {type: string, description: The ruler.}
                with_issue: {type: boolean, default: false, description: Also list each marriage's offspring.}
      responses: {"204": {description: Done.}}
  /dynasty_tree:
    post:
      operationId: dynasty_tree
      summary: Draw the family tree of a ruling house.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [house, generations]
              properties:
                house: {type: string, description: 'The dynasty, without ''House of''.'}
                generations: {type: integer, description: Generations from the founder.}
                line: {type: string, enum: [agnatic, enatic, all], default: all, description: Which descent to follow.}
                layout: {type: string, enum: [vertical, horizontal, fan], default: vertical, description: Shape of the chart.}
                dates: {type: boolean, default: true, description: Print years of birth and death.}
      responses: {"204": {description: Done.}}
  /peerage_holder:
    post:
      operationId: peerage_holder
      summary: Say who held a numbered noble title.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, ordinal]
              properties:
                title: {type: string, description: The title without its number.}
                ordinal: {type: integer, description: The holder's number.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /regalia_info:
    post:
      operationId: regalia_info
      summary: Describe pieces of royal regalia.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pieces]
              properties:
                pieces: {type: array, items: {type: string}, description: The objects.}
                aspect: {type: string, enum: [gems, provenance, ceremonial_use, overview], default: overview, description: What to focus on.}
                request_id: {type: string, description: An id for tracing.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /longest_reigns:
    post:
      operationId: longest_reigns
      summary: Rank reigns by length.
      tags: [royalty]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [min_years]
              properties:
                min_years: {type: integer, description: 'Shortest reign to include, in years.'}
                continent: {type: string, description: Limit to one continent.}
                sex: {type: string, enum: [F, M], description: Limit by sex.}
                count_regency: {type: boolean, default: true, description: Count years spent under a regent.}
      responses: {"204": {description: Done.}}
  /war_causes:
    post:
      operationId: war_causes
      summary: Explain why a war began.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conflict]
              properties:
                conflict: {type: string, description: 'The war, e.g. ''Korean War''.'}
                viewpoint: {type: string, enum: [marxist, realist, revisionist], description: A school of historians.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /war_aftermath:
    post:
      operationId: war_aftermath
      summary: Explain what a war changed.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conflict]
              properties:
                conflict: {type: string, description: The war.}
                horizon_years: {type: integer, description: How many years after it to cover.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /CasualtyFigures:
    post:
      operationId: CasualtyFigures
      summary: Get the human losses of a war.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [war, measure]
              properties:
                war: {type: string, description: The conflict.}
                measure: {type: string, enum: [KIA, WIA, MIA, POW], description: Which loss to count.}
                civilians: {type: boolean, default: false, description: Include non-combatants.}
                estimate: {type: string, enum: [low, high, median], default: median, description: Which published estimate to use.}
      responses: {"204": {description: Done.}}
  /siege_lookup:
    post:
      operationId: siege_lookup
      summary: Look up a siege by its place and year.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [town, approx_year]
              properties:
                town: {type: string, description: The besieged place.}
                approx_year: {type: integer, description: A year near the event.}
                map: {type: boolean, default: false, description: Return a map.}
      responses: {"204": {description: Done.}}
  /invasions_between:
    post:
      operationId: invasions_between
      summary: List the times that one country invaded another.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [aggressor, target]
              properties:
                aggressor: {type: string, description: The invading state.}
                target: {type: string, description: The state invaded.}
                since: {type: integer, description: Earliest year.}
                until: {type: integer, description: Latest year.}
      responses: {"204": {description: Done.}}
  /unit_war_diary:
    post:
      operationId: unit_war_diary
      summary: Fetch a regiment's diary for a day.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [unit, day]
              properties:
                unit:
                  type: object
                  required: [name, battalion]
                  properties:
                    name: {type: string, description: The regiment.}
                    battalion: {type: integer, description: The battalion's number.}
                day: {type: string, description: The date in ISO form.}
                scan: {type: boolean, default: false, description: Return the image of the original.}
      responses: {"204": {description: Done.}}
  /warship_fate:
    post:
      operationId: warship_fate
      summary: Say what became of a warship.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vessel]
              properties:
                vessel: {type: string, description: The ship's name with any prefix.}
                pennant: {type: string, description: 'Pennant or hull number, where names were reused.'}
      responses: {"204": {description: Done.}}
  /gallantry_awards:
    post:
      operationId: gallantry_awards
      summary: Search the recipients of military decorations.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [medals, surname]
              properties:
                medals: {type: array, items: {type: string}, description: Post-nominal letters of the awards.}
                surname: {type: string, description: Family name.}
                service: {type: string, enum: [army, navy, air_force], description: The branch.}
                posthumous: {type: boolean, description: Whether it was awarded after death.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /wars_by_scale:
    post:
      operationId: wars_by_scale
      summary: Find wars by the size of the armies raised.
      tags: [warfare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [troops_min, century]
              properties:
                troops_min: {type: integer, description: Fewest soldiers mobilised.}
                century: {type: integer, description: The century as a number.}
                civil: {type: boolean, description: 'True for internal conflicts, false for those between states.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /first_prototype:
    post:
      operationId: first_prototype
      summary: Describe the earliest working model of a device.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [device]
              properties:
                device: {type: string, description: 'The device, in the singular.'}
                locale: {type: string, default: en-US, description: The language of the reply.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /first_retail_model:
    post:
      operationId: first_retail_model
      summary: Describe the earliest version of a device that was sold to the public.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [device]
              properties:
                device: {type: string, description: 'The device, in the singular.'}
                market: {type: string, description: Country of sale.}
                incl_price: {type: boolean, default: false, description: Give the launch price.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /tech_adoption_year:
    post:
      operationId: tech_adoption_year
      summary: Find when a technology reached a share of households.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tech, share, nation]
              properties:
                tech: {type: string, description: The technology.}
                share: {type: number, description: 'The share of homes as a fraction, such as 0.25.'}
                nation: {type: string, description: The country.}
      responses: {"204": {description: Done.}}
  /inventorPortfolio:
    post:
      operationId: inventorPortfolio
      summary: List what a person invented.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [who]
              properties:
                who: {type: string, description: The inventor.}
                fields: {type: array, items: {type: string}, description: Only these fields.}
                flops: {type: boolean, default: false, description: Include ideas that never caught on.}
                sort: {type: string, enum: [date, impact], default: date, description: The order.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /how_it_works:
    post:
      operationId: how_it_works
      summary: Explain the mechanism of a machine.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [machine]
              properties:
                machine: {type: string, description: The machine.}
                audience: {type: string, enum: [child, student, expert, adult], default: adult, description: Who the text is for.}
                diagram: {type: boolean, default: false, description: Add a cutaway figure.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /enabling_chain:
    post:
      operationId: enabling_chain
      summary: Trace the chain of inventions that leads from one to another.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [origin, outcome]
              properties:
                origin: {type: string, description: The earlier invention.}
                outcome: {type: string, description: The later invention.}
                max_links: {type: integer, default: 8, description: Longest chain allowed.}
      responses: {"204": {description: Done.}}
  /priority_dispute:
    post:
      operationId: priority_dispute
      summary: Summarise rival claims to an invention.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [thing]
              properties:
                thing: {type: string, description: What was invented.}
                claimants: {type: array, items: {type: string}, description: People who must be covered.}
      responses: {"204": {description: Done.}}
  /gear_train_lookup:
    post:
      operationId: gear_train_lookup
      summary: Identify a historic mechanism from the sizes of its wheels.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [diameters_mm]
              properties:
                diameters_mm: {type: array, items: {type: number}, description: Diameter of each wheel.}
                wear_pct: {type: integer, default: 0, description: Percent lost to corrosion.}
                made_of: {type: string, description: The material.}
                maker_mark: {type: string, description: Any stamp on the frame.}
      responses: {"204": {description: Done.}}
  /innovation_prizes:
    post:
      operationId: innovation_prizes
      summary: Search historic prizes that were offered for inventions.
      tags: [inventions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [purse_min, cur]
              properties:
                purse_min: {type: integer, description: Smallest reward.}
                cur: {type: string, description: ISO 4217 code of the reward.}
                sector: {type: string, description: The field.}
                claimed: {type: boolean, description: Whether the prize was paid.}
                request_id: {type: string, description: An id for tracing.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /deity_parents:
    post:
      operationId: deity_parents
      summary: Name a god's parents.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [deity]
              properties:
                deity: {type: string, description: The god or goddess.}
                per: {type: string, description: Follow one author's version.}
      responses: {"204": {description: Done.}}
  /deity_children:
    post:
      operationId: deity_children
      summary: Name a god's offspring.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [deity]
              properties:
                deity: {type: string, description: The god or goddess.}
                mortals: {type: boolean, default: true, description: Include half-human children.}
      responses: {"204": {description: Done.}}
  /pantheon_equivalent:
    post:
      operationId: pantheon_equivalent
      summary: Find a god's counterpart in another mythology.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, into]
              properties:
                name: {type: string, description: The god that is known.}
                into: {type: string, enum: [roman, norse, egyptian, etruscan, vedic], description: The mythology to search.}
      responses: {"204": {description: Done.}}
  /bestiary_search:
    post:
      operationId: bestiary_search
      summary: Find legendary creatures by their features.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [traits]
              properties:
                traits: {type: array, items: {type: string}, description: Features that it must have.}
                culture: {type: string, description: Folklore of origin.}
                habitat: {type: string, enum: [aquatic, sylvan, subterranean, montane], description: Where it lives.}
                hostile: {type: boolean, description: Whether it harms humans.}
                "n": {type: integer, default: 10, description: Most results.}
      responses: {"204": {description: Done.}}
  /retell_myth:
    post:
      operationId: retell_myth
      summary: Retell a myth.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tale]
              properties:
                tale: {type: string, description: The story's title.}
                words: {type: integer, default: 400, description: Length in words.}
                kid_safe: {type: boolean, default: false, description: Soften the violence.}
                tense: {type: string, enum: [past, present], default: past, description: Narrative tense.}
      responses: {"204": {description: Done.}}
  /god_of:
    post:
      operationId: god_of
      summary: Find the gods who preside over given things.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [spheres, tradition]
              properties:
                spheres: {type: array, items: {type: string}, description: What the god governs.}
                tradition: {type: string, description: The mythology.}
      responses: {"204": {description: Done.}}
  /MotifIndex_Find:
    post:
      operationId: MotifIndex_Find
      summary: Classify a folk tale from a line of its plot.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [plot]
              properties:
                plot: {type: string, description: The plot in the user's own words.}
                min_similarity: {type: number, default: 0.6, description: 'Lowest match accepted, as a fraction.'}
                variants: {type: boolean, default: false, description: Also return parallels.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /afterlife_realm:
    post:
      operationId: afterlife_realm
      summary: Describe a mythical otherworld.
      tags: [mythology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [realm]
              properties:
                realm: {type: string, description: The realm.}
                focus: {type: string, enum: [entry, ruler, geography], description: One side of it.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /scripture_passage:
    post:
      operationId: scripture_passage
      summary: Fetch verses of the Bible.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ref]
              properties:
                ref:
                  type: object
                  required: [book, chapter, verse]
                  properties:
                    book: {type: string, description: The book.}
                    chapter: {type: integer, description: Chapter number.}
                    verse: {type: integer, description: Verse number.}
                version: {type: string, enum: [KJV, NIV, DRA, ESV, NRSV], default: NRSV, description: Translation.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /scripture_locate:
    post:
      operationId: scripture_locate
      summary: Find where a saying appears in sacred texts.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [saying]
              properties:
                saying: {type: string, description: The words to find.}
                corpora: {type: array, items: {type: string}, description: Texts to search. All by default.}
      responses: {"204": {description: Done.}}
  /feast_date:
    post:
      operationId: feast_date
      summary: Give the date of a religious festival in a year.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [feast, yr]
              properties:
                feast: {type: string, description: The festival.}
                yr: {type: integer, description: Gregorian year.}
                locality: {type: string, description: 'Where it is kept, if that changes the day.'}
                request_id: {type: string, description: An id for tracing.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /feast_customs:
    post:
      operationId: feast_customs
      summary: Describe how a religious festival is celebrated.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [feast]
              properties:
                feast: {type: string, description: The festival.}
                locality: {type: string, description: Where it is kept.}
                foods: {type: boolean, default: false, description: Cover traditional dishes.}
      responses: {"204": {description: Done.}}
  /adherentShare:
    post:
      operationId: adherentShare
      summary: Find countries where a faith exceeds a share of the population.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [faith, pct]
              properties:
                faith: {type: string, description: The religion.}
                pct: {type: integer, description: 'Threshold in percent, from 0 to 100.'}
                minPopulation: {type: integer, description: Ignore smaller countries.}
                surveyYear: {type: integer, description: Year of the data.}
      responses: {"204": {description: Done.}}
  /dietary_law_check:
    post:
      operationId: dietary_law_check
      summary: Say whether foods are allowed under a religion's rules.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [foods, code]
              properties:
                foods: {type: array, items: {type: string}, description: The foods.}
                code: {type: string, enum: [kashrut, halal, jain, ital], description: The dietary code.}
                cite: {type: boolean, default: false, description: Cite the ruling.}
      responses: {"204": {description: Done.}}
  /to_sacred_calendar:
    post:
      operationId: to_sacred_calendar
      summary: Express a civil date in a religious calendar.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gregorian, calendar]
              properties:
                gregorian: {type: string, description: 'The date, YYYY-MM-DD.'}
                calendar: {type: string, enum: [hijri, hebrew, coptic, badi], description: The target calendar.}
                after_sunset: {type: boolean, default: false, description: Whether the sun had set.}
      responses: {"204": {description: Done.}}
  /denomination_diff:
    post:
      operationId: denomination_diff
      summary: Contrast two branches of a religion.
      tags: [religions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [branch1, branch2]
              properties:
                branch1: {type: string, description: The branch named first.}
                branch2: {type: string, description: The branch named second.}
                issues: {type: array, items: {type: string}, description: Points to compare.}
                table: {type: boolean, default: false, description: Lay the answer out as a table.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /thinker_position:
    post:
      operationId: thinker_position
      summary: State a philosopher's view of a subject.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [thinker, 'on']
              properties:
                thinker: {type: string, description: The philosopher.}
                'on': {type: string, description: The subject.}
                quotes: {type: boolean, default: false, description: Quote the primary texts.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /influenced_by:
    post:
      operationId: influenced_by
      summary: List the thinkers who shaped a philosopher.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [philosopher]
              properties:
                philosopher: {type: string, description: The one who was influenced.}
                hops: {type: integer, default: 1, description: Degrees of influence to follow.}
      responses: {"204": {description: Done.}}
  /influence_on:
    post:
      operationId: influence_on
      summary: List the thinkers whom a philosopher shaped.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [philosopher]
              properties:
                philosopher: {type: string, description: The one who had the influence.}
                before_year: {type: integer, description: Only followers born before this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /fallacy_id:
    post:
      operationId: fallacy_id
      summary: Name the fallacy in an argument.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [argument]
              properties:
                argument: {type: string, description: 'The argument, verbatim.'}
                latin: {type: boolean, default: false, description: Add the Latin term.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /thoughtExperiment:
    post:
      operationId: thoughtExperiment
      summary: Describe a thought experiment.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: Its usual name.}
                objections: {type: integer, default: 0, description: How many replies to include.}
                readingLevel: {type: string, enum: [general, academic], default: general, description: The register.}
                page: {type: integer, default: 1, description: The page of results.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /syllogism_valid:
    post:
      operationId: syllogism_valid
      summary: Test a syllogism for validity.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [major, minor, conclusion]
              properties:
                major: {type: string, description: The major premise.}
                minor: {type: string, description: The minor premise.}
                conclusion: {type: string, description: What is inferred.}
                existential_import: {type: boolean, default: false, description: Assume that every class has members.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /school_tenets:
    post:
      operationId: school_tenets
      summary: Outline the doctrines of philosophical schools.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [schools]
              properties:
                schools: {type: array, items: {type: string}, description: The schools.}
                branch: {type: string, enum: [ethics, epistemology, metaphysics], description: Limit to one branch.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /maxim_attribution:
    post:
      operationId: maxim_attribution
      summary: Check who really said a philosophical maxim.
      tags: [philosophy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [maxim]
              properties:
                maxim: {type: string, description: The sentence.}
                credited_to: {type: string, description: Whom the user has seen credited.}
      responses: {"204": {description: Done.}}
  /voter_turnout:
    post:
      operationId: voter_turnout
      summary: Get the share of the electorate that voted.
      tags: [elections]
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
                year: {type: integer, description: Election year.}
                ageBand: {type: string, enum: ['18_24', '25_64', 65_plus], description: Only one age group.}
                basis: {type: string, enum: [registered, voting_age], default: registered, description: The denominator.}
      responses: {"204": {description: Done.}}
  /spoiled_ballots:
    post:
      operationId: spoiled_ballots
      summary: Get the number of invalid votes in an election.
      tags: [elections]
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
                year: {type: integer, description: Election year.}
                blank_separately: {type: boolean, default: false, description: Split blank from spoilt.}
      responses: {"204": {description: Done.}}
  /seats_apportion:
    post:
      operationId: seats_apportion
      summary: Share out seats from parties' vote percentages.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vote_pcts, seats]
              properties:
                vote_pcts: {type: array, items: {type: number}, description: 'Each party''s vote, in percent.'}
                seats: {type: integer, description: Seats to fill.}
                formula: {type: string, enum: [dhondt, sainte_lague, hare], default: dhondt, description: The method.}
                threshold_pct: {type: integer, default: 0, description: 'Percent needed to qualify, e.g. 3 for 3%.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /marginal_seats:
    post:
      operationId: marginal_seats
      summary: List constituencies that were won narrowly.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [margin, election]
              properties:
                margin: {type: number, description: 'Largest winning margin, as a fraction.'}
                election: {type: integer, enum: [1997, 2005, 2010, 2017, 2019, 2024], description: Year of the UK general election.}
                held_by: {type: string, description: The winning party.}
                runner_up: {type: string, description: The party in second place.}
      responses: {"204": {description: Done.}}
  /ElectoralCollege_Votes:
    post:
      operationId: ElectoralCollege_Votes
      summary: Give the electors of US states in a presidential year.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [states, cycle]
              properties:
                states: {type: array, items: {type: string}, description: Postal abbreviations.}
                cycle: {type: integer, enum: [1960, 1980, 2000, 2008, 2016, 2024], description: The year.}
      responses: {"204": {description: Done.}}
  /referendum_outcome:
    post:
      operationId: referendum_outcome
      summary: Look up the result of a referendum.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [question]
              properties:
                question: {type: string, description: The wording on the ballot.}
                by_region: {type: boolean, default: false, description: Break down the count.}
      responses: {"204": {description: Done.}}
  /suffrage_year:
    post:
      operationId: suffrage_year
      summary: Say when a group won the vote.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, where]
              properties:
                group: {type: string, enum: [women, age_18, indigenous, expatriates, unpropertied_men], description: Who was enfranchised.}
                where: {type: string, description: The country.}
                tier: {type: string, enum: [national, local], default: national, description: Level of election.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /campaign_donors:
    post:
      operationId: campaign_donors
      summary: List large donations to a candidate.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [candidate, floor_usd, window]
              properties:
                candidate: {type: string, description: The recipient.}
                floor_usd: {type: integer, description: Smallest gift.}
                window:
                  type: object
                  required: [from, to]
                  properties:
                    from: {type: integer, description: First year.}
                    to: {type: integer, description: Last year.}
                pacs: {type: boolean, default: true, description: Include committees.}
                industry: {type: string, description: The donors' sector.}
      responses: {"204": {description: Done.}}
  /vote_swing:
    post:
      operationId: vote_swing
      summary: Measure the movement of votes between two parties in a seat.
      tags: [elections]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seat, losing_party, gaining_party, yr]
              properties:
                seat: {type: string, description: The constituency.}
                losing_party: {type: string, description: The party that votes moved from.}
                gaining_party: {type: string, description: The party that votes moved to.}
                yr: {type: integer, enum: [2015, 2017, 2019, 2024], description: The election.}
      responses: {"204": {description: Done.}}
  /majority_opinion:
    post:
      operationId: majority_opinion
      summary: Summarise the ruling of the court in a named case.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [case_name]
              properties:
                case_name: {type: string, description: The case's title.}
                max_words: {type: integer, default: 300, description: Length limit.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /dissenting_opinion:
    post:
      operationId: dissenting_opinion
      summary: Summarise the dissent in a named case.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [case_name]
              properties:
                case_name: {type: string, description: The case's title.}
                judge: {type: string, description: 'Which dissenter, if there were several.'}
      responses: {"204": {description: Done.}}
  /citing_decisions:
    post:
      operationId: citing_decisions
      summary: Find later judgments that cite a reported case.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cite]
              properties:
                cite:
                  type: object
                  required: [volume, reporter, page]
                  properties:
                    volume: {type: integer, description: Volume of the report.}
                    reporter: {type: string, enum: [US, F3d, SCt], description: Series.}
                    page: {type: integer, description: First page.}
                treatment: {type: string, enum: [followed, distinguished, overruled], description: How they treated it.}
                after: {type: integer, description: Only since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /benchComposition:
    post:
      operationId: benchComposition
      summary: List the judges who sat on a court on a day.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [court, onDate]
              properties:
                court: {type: string, enum: [scotus, uksc, icj, echr, hca], description: The court.}
                onDate: {type: string, description: YYYY-MM-DD.}
                appointers: {type: boolean, default: false, description: Say who appointed them.}
                notes: {type: string, description: Anything else to pass on.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /justice_agreement:
    post:
      operationId: justice_agreement
      summary: Say how often two Supreme Court justices voted together.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [j1, j2, term]
              properties:
                j1: {type: string, description: The first surname given.}
                j2: {type: string, description: The second surname given.}
                term: {type: integer, description: Year in which the term began.}
                split_only: {type: boolean, default: false, description: Count only divided decisions.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /damages_awards:
    post:
      operationId: damages_awards
      summary: Search large civil verdicts.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [claim_types, at_least]
              properties:
                claim_types: {type: array, items: {type: string}, description: Causes of action.}
                at_least: {type: integer, description: Smallest award in dollars.}
                venue: {type: string, description: US state.}
                punitive: {type: boolean, default: true, description: Include punitive damages.}
                upheld: {type: boolean, description: Only awards that survived appeal.}
      responses: {"204": {description: Done.}}
  /legal_latin:
    post:
      operationId: legal_latin
      summary: Explain legal terms.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [terms]
              properties:
                terms: {type: array, items: {type: string}, description: The terms.}
                system: {type: string, enum: [common_law, civil_law], default: common_law, description: The legal tradition.}
      responses: {"204": {description: Done.}}
  /appeal_reversal_rate:
    post:
      operationId: appeal_reversal_rate
      summary: Get how often an appeals circuit overturns lower courts.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [circuit, docket]
              properties:
                circuit: {type: integer, description: Number of the federal circuit.}
                docket: {type: string, enum: [crim, civ, bk, admin], description: Kind of appeal.}
                fy: {type: integer, description: Fiscal year.}
      responses: {"204": {description: Done.}}
  /argument_transcript_grep:
    post:
      operationId: argument_transcript_grep
      summary: Search the transcript of an oral argument for a phrase.
      tags: [courts]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [matter, needle]
              properties:
                matter: {type: string, description: The case.}
                needle: {type: string, description: The exact words.}
                speaker: {type: string, enum: [bench, petitioner, respondent], description: Whose words to search.}
                ctx: {type: integer, default: 2, description: Lines of context.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /patent_claims:
    post:
      operationId: patent_claims
      summary: Fetch the claims of a patent.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pub_no]
              properties:
                pub_no: {type: string, description: Publication number with no spaces or commas.}
                independent_only: {type: boolean, default: false, description: Leave out dependent claims.}
      responses: {"204": {description: Done.}}
  /patent_drawings:
    post:
      operationId: patent_drawings
      summary: Fetch the figures of a patent.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pub_no]
              properties:
                pub_no: {type: string, description: Publication number with no spaces or commas.}
                fig: {type: integer, description: One figure only.}
                dpi: {type: integer, enum: [300, 600, 1200, 150], default: 150, description: Resolution.}
                fmt: {type: string, enum: [png, tiff, pdf], default: png, description: File type.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /priorArtSearch:
    post:
      operationId: priorArtSearch
      summary: Search for earlier disclosures of an idea.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [disclosure, cutoff]
              properties:
                disclosure: {type: string, description: The idea in one sentence.}
                cutoff: {type: string, description: 'Only documents before this day, YYYY-MM-DD.'}
                offices: {type: array, items: {type: string}, description: Acronyms of the patent offices.}
                npl: {type: boolean, default: false, description: Include non-patent literature.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /patent_expiry:
    post:
      operationId: patent_expiry
      summary: Work out when a patent lapses.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [filed, kind]
              properties:
                filed: {type: string, description: 'Filing date, YYYY-MM-DD.'}
                kind: {type: string, enum: [utility, design, plant], description: Type of patent.}
                pta_days: {type: integer, default: 0, description: Term adjustment in days.}
      responses: {"204": {description: Done.}}
  /ip_by_assignee:
    post:
      operationId: ip_by_assignee
      summary: List the patents that a company owns.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [owner]
              properties:
                owner: {type: string, description: The company.}
                keywords: {type: array, items: {type: string}, description: Words in the title.}
                live: {type: boolean, default: false, description: Only unexpired ones.}
                per_page: {type: integer, default: 20, description: Page size.}
      responses: {"204": {description: Done.}}
  /ip_by_inventor:
    post:
      operationId: ip_by_inventor
      summary: List the patents that name a person.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [inventor]
              properties:
                inventor:
                  type: object
                  required: [given, family]
                  properties:
                    given: {type: string, description: Given name.}
                    family: {type: string, description: Family name.}
                    city: {type: string, description: Where they lived.}
                sole: {type: boolean, default: false, description: Only patents with no co-inventor.}
      responses: {"204": {description: Done.}}
  /patent_transfers:
    post:
      operationId: patent_transfers
      summary: Find sales of patents from one firm to another.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [assignor, assignee]
              properties:
                assignor: {type: string, description: The seller.}
                assignee: {type: string, description: The buyer.}
                min_deal: {type: integer, description: Smallest price in dollars.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /cpc_class:
    post:
      operationId: cpc_class
      summary: Find the classification code of a technology.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties:
                subject: {type: string, description: The technology.}
                depth: {type: string, enum: [section, class, subclass, group], default: subclass, description: How fine a code.}
      responses: {"204": {description: Done.}}
  /royalty_benchmarks:
    post:
      operationId: royalty_benchmarks
      summary: Find published patent licences with a royalty in a range.
      tags: [patents]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [industry, lo, hi]
              properties:
                industry: {type: string, description: The sector.}
                lo: {type: number, description: 'Lowest rate, as a fraction.'}
                hi: {type: number, description: 'Highest rate, as a fraction.'}
                exclusive: {type: boolean, description: Whether the licensee had sole rights.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /headcount:
    post:
      operationId: headcount
      summary: Get the population of a city at a census.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, census_year]
              properties:
                city: {type: string, description: The city.}
                census_year: {type: integer, enum: [1950, 1970, 1990, 2000, 2010, 2020], description: Year of the count.}
                metro: {type: boolean, default: false, description: Count the whole metropolitan area.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /household_count:
    post:
      operationId: household_count
      summary: Get the number of households in a city at a census.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, census_year]
              properties:
                city: {type: string, description: The city.}
                census_year: {type: integer, enum: [1980, 1990, 2000, 2010, 2020], description: Year of the count.}
                tenure: {type: string, enum: [owner, renter], description: Only one tenure.}
                persons: {type: integer, description: Only households of this size.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /acs_table:
    post:
      operationId: acs_table
      summary: Fetch survey variables for a census tract.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [geo, vars]
              properties:
                geo:
                  type: object
                  required: [state, tract]
                  properties:
                    state: {type: string, description: Two-letter postal code of the state.}
                    tract: {type: integer, description: Tract number.}
                vars: {type: array, items: {type: string}, description: What to fetch.}
                moe: {type: boolean, default: false, description: Add margins of error.}
                span: {type: integer, enum: [1, 5], default: 5, description: Years pooled.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /migrationFlow:
    post:
      operationId: migrationFlow
      summary: Count the people who moved from one state to another.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [src, dst, yr]
              properties:
                src: {type: string, description: The state left.}
                dst: {type: string, description: The state moved to.}
                yr: {type: integer, description: The year.}
                net: {type: boolean, default: false, description: Subtract the reverse flow.}
      responses: {"204": {description: Done.}}
  /age_band_total:
    post:
      operationId: age_band_total
      summary: Count the residents between two ages.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nation, age_lo, age_hi]
              properties:
                nation: {type: string, description: The country.}
                age_lo: {type: integer, description: Youngest age.}
                age_hi: {type: integer, description: Oldest age.}
                sex: {type: string, enum: [f, m, all], default: all, description: Limit by sex.}
                as_share: {type: boolean, default: false, description: Return a proportion.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /home_language_stats:
    post:
      operationId: home_language_stats
      summary: Count the speakers of languages at home in a US state.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tongues, st]
              properties:
                tongues: {type: array, items: {type: string}, description: The languages.}
                st: {type: string, description: The state in full.}
                limited_english: {type: boolean, default: false, description: Only people with limited English.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /surname_frequency:
    post:
      operationId: surname_frequency
      summary: Say how common a family name is.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [surname]
              properties:
                surname: {type: string, description: The name.}
                iso2: {type: string, default: US, description: Country code.}
      responses: {"204": {description: Done.}}
  /growing_counties:
    post:
      operationId: growing_counties
      summary: List counties that grew faster than a rate.
      tags: [census]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [growth_pct, base_year, end_year]
              properties:
                growth_pct: {type: number, description: 'Lowest growth in percent, so 12.5 for 12.5%.'}
                base_year: {type: integer, enum: [1980, 1990, 2000], description: The earlier census.}
                end_year: {type: integer, enum: [2010, 2020], description: The later census.}
                pop_floor: {type: integer, description: Smallest population.}
                within: {type: string, description: Only this state.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /trade_exports:
    post:
      operationId: trade_exports
      summary: Get the value of what a country sells to another.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reporter, partner, year]
              properties:
                reporter: {type: string, description: The selling country.}
                partner: {type: string, description: The buying country.}
                year: {type: integer, description: The year.}
                goods: {type: array, items: {type: string}, description: Only these products.}
      responses: {"204": {description: Done.}}
  /trade_tariff_history:
    post:
      operationId: trade_tariff_history
      summary: Get the average tariff that a country charged on another's goods.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [imposer, origin, year]
              properties:
                imposer: {type: string, description: The country that levies it.}
                origin: {type: string, description: Where the goods come from.}
                year: {type: integer, description: The year.}
                weighted: {type: boolean, default: true, description: Weight by import value.}
      responses: {"204": {description: Done.}}
  /policy_rate_on:
    post:
      operationId: policy_rate_on
      summary: Get a central bank's interest rate on a day.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bank, dt]
              properties:
                bank: {type: string, enum: [FED, ECB, BOE, BOJ, RBI], description: The bank.}
                dt: {type: string, description: The day as YYYY-MM-DD.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /hyperinflation_episodes:
    post:
      operationId: hyperinflation_episodes
      summary: List bouts of inflation above a monthly rate.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [monthly_rate]
              properties:
                monthly_rate: {type: number, description: 'The threshold as a fraction, 0.5 being 50%.'}
                min_months: {type: integer, default: 1, description: Shortest duration in months.}
                continent: {type: string, description: Where.}
      responses: {"204": {description: Done.}}
  /RecessionDates:
    post:
      operationId: RecessionDates
      summary: List a country's recessions.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [economy]
              properties:
                economy: {type: string, description: Three-letter ISO code.}
                fromYear: {type: integer, description: Start of the search.}
                withDepth: {type: boolean, default: false, description: Add the fall in output.}
                rule: {type: string, enum: [two_quarters, committee], default: two_quarters, description: How a recession is defined.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /income_percentile:
    post:
      operationId: income_percentile
      summary: Place an income in a country's distribution.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [income, country]
              properties:
                income: {type: integer, description: Yearly income in local money.}
                country: {type: string, description: The country.}
                adults: {type: integer, default: 1, description: Adults in the home.}
                children: {type: integer, default: 0, description: Children in the home.}
                pre_tax: {type: boolean, default: true, description: Whether the sum is gross.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /sovereign_defaults:
    post:
      operationId: sovereign_defaults
      summary: List failures of governments to pay their debts.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [debt_min_usd, era]
              properties:
                debt_min_usd: {type: integer, description: Smallest sum in default.}
                era: {type: string, enum: [interwar, bretton_woods, post_1990], description: The period.}
                creditor: {type: string, enum: [domestic, foreign], description: Who was owed.}
      responses: {"204": {description: Done.}}
  /gini_from_shares:
    post:
      operationId: gini_from_shares
      summary: Compute inequality from groups' incomes.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [incomes_k]
              properties:
                incomes_k: {type: array, items: {type: number}, description: 'Mean income of each equal-sized group, in thousands.'}
                lorenz: {type: boolean, default: false, description: Return the Lorenz curve.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /min_wage_lookup:
    post:
      operationId: min_wage_lookup
      summary: Get a legal minimum wage.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [jurisdiction, year]
              properties:
                jurisdiction: {type: string, description: US state.}
                year: {type: integer, description: The year.}
                worker: {type: string, enum: [tipped, youth, farm, standard], default: standard, description: Class of worker.}
                real: {type: boolean, default: false, description: Adjust for inflation.}
      responses: {"204": {description: Done.}}
  /growth_streak_match:
    post:
      operationId: growth_streak_match
      summary: Find economies whose growth once followed a given path.
      tags: [economics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [path_pct, fit]
              properties:
                path_pct: {type: array, items: {type: number}, description: 'Growth in consecutive years, in percent.'}
                fit: {type: number, description: 'Least similarity, as a fraction.'}
                gdp_floor_musd: {type: integer, description: 'Smallest GDP, in millions of dollars.'}
                notes: {type: string, description: Anything else to pass on.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /who_designed:
    post:
      operationId: who_designed
      summary: Name a building's architect.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [building]
              properties:
                building: {type: string, description: The building.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /who_commissioned:
    post:
      operationId: who_commissioned
      summary: Name the patron who ordered a building.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [building]
              properties:
                building: {type: string, description: The building.}
                cost: {type: boolean, default: false, description: Add the original cost.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /skyscraper_filter:
    post:
      operationId: skyscraper_filter
      summary: Find tall buildings.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [city, min_height_m]
              properties:
                city: {type: string, description: The city.}
                min_height_m: {type: integer, description: Least height in metres.}
                min_floors: {type: integer, description: Fewest storeys.}
                use: {type: string, enum: [res, 'off', hot], description: Main use.}
                status: {type: string, enum: [built, under_construction, proposed], default: built, description: Stage.}
                spires: {type: boolean, default: true, description: Count spires in the height.}
                finished_after: {type: integer, description: Earliest completion.}
      responses: {"204": {description: Done.}}
  /style_from_features:
    post:
      operationId: style_from_features
      summary: Identify an architectural style from what is seen.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [features]
              properties:
                features: {type: array, items: {type: string}, description: What the building has.}
                seen_in: {type: string, description: Where it stands.}
                guesses: {type: integer, default: 3, description: How many candidates.}
      responses: {"204": {description: Done.}}
  /heritage_listing:
    post:
      operationId: heritage_listing
      summary: Look up the protected status of a building.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [addr]
              properties:
                addr:
                  type: object
                  required: [street, town]
                  properties:
                    street: {type: string, description: Number and street.}
                    town: {type: string, description: The town.}
                full_entry: {type: boolean, default: false, description: Return the complete record.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /getFloorPlan:
    post:
      operationId: getFloorPlan
      summary: Fetch a measured drawing of a famous building.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [landmark, view]
              properties:
                landmark: {type: string, description: The building.}
                view: {type: string, enum: [plan, section, elevation], description: The projection.}
                scaleDenominator: {type: integer, default: 200, description: 'The N of a scale 1:N.'}
                dimensioned: {type: boolean, default: false, description: Print dimensions.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /bridge_spans:
    post:
      operationId: bridge_spans
      summary: Rank bridges of a type by main span.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [form, top_n]
              properties:
                form: {type: string, enum: [suspension, cable_stayed, arch, cantilever], description: Structural type.}
                top_n: {type: integer, description: How many.}
                in_country: {type: string, description: Only here.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /architect_works:
    post:
      operationId: architect_works
      summary: List an architect's projects.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [architect]
              properties:
                architect: {type: string, description: The architect.}
                types: {type: array, items: {type: string}, description: Building types.}
                unbuilt: {type: boolean, default: false, description: Include paper projects.}
                near: {type: string, description: Sort by distance from here.}
      responses: {"204": {description: Done.}}
  /room_proportion_match:
    post:
      operationId: room_proportion_match
      summary: Find the classical ratio closest to a room's dimensions.
      tags: [architecture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [len1, len2]
              properties:
                len1: {type: number, description: Length in metres.}
                len2: {type: number, description: Width in metres.}
                len3: {type: number, description: Height in metres.}
                canon: {type: string, enum: [palladio, vitruvius, modulor], default: palladio, description: Whose system.}
      responses: {"204": {description: Done.}}
  /statue_whereabouts:
    post:
      operationId: statue_whereabouts
      summary: Say where a sculpture is kept now.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [work]
              properties:
                work: {type: string, description: The title.}
                room: {type: boolean, default: false, description: Give the exact room.}
      responses: {"204": {description: Done.}}
  /statue_provenance:
    post:
      operationId: statue_provenance
      summary: Trace the past owners of a sculpture.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [work]
              properties:
                work: {type: string, description: The title.}
                gaps: {type: boolean, default: false, description: Mark undocumented periods.}
      responses: {"204": {description: Done.}}
  /bronze_casts:
    post:
      operationId: bronze_casts
      summary: List the known casts of a bronze.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model]
              properties:
                model: {type: string, description: The sculpture.}
                lifetime: {type: boolean, description: 'True for lifetime casts, false for posthumous.'}
                foundry: {type: string, description: The founder.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /PublicArt_Search:
    post:
      operationId: PublicArt_Search
      summary: Find outdoor sculptures near an address.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [near, town]
              properties:
                near: {type: string, description: Starting point.}
                town: {type: string, description: The city.}
                walk_min: {type: integer, default: 15, description: Longest walk in minutes.}
                media: {type: array, items: {type: string}, description: Materials.}
                step_free: {type: boolean, default: false, description: Only accessible sites.}
      responses: {"204": {description: Done.}}
  /colossi:
    post:
      operationId: colossi
      summary: List the tallest statues.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [over_m]
              properties:
                over_m: {type: integer, description: Least height in metres.}
                depicting: {type: string, description: The subject.}
                plinth: {type: boolean, default: false, description: Count the pedestal.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /iconography_decode:
    post:
      operationId: iconography_decode
      summary: Identify a carved figure from its attributes.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [holding]
              properties:
                holding: {type: array, items: {type: string}, description: Objects that the figure carries.}
                setting: {type: string, enum: [ecclesiastical, funerary, civic, garden], description: Where it stands.}
      responses: {"204": {description: Done.}}
  /marble_isotope_source:
    post:
      operationId: marble_isotope_source
      summary: Match marble to its quarry from isotope readings.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [d13c, d18o]
              properties:
                d13c: {type: number, description: 'The carbon-13 value, per mil.'}
                d18o: {type: number, description: 'The oxygen-18 value, per mil.'}
                grain_mm: {type: number, description: Largest grain size.}
                db: {type: string, enum: [mediterranean, alpine], default: mediterranean, description: Reference set.}
      responses: {"204": {description: Done.}}
  /scan3d_fetch:
    post:
      operationId: scan3d_fetch
      summary: Fetch a 3D scan of a museum sculpture.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [accession, mesh]
              properties:
                accession: {type: string, description: The museum's inventory number.}
                mesh: {type: string, enum: [stl, glb, usdz], description: File format.}
                max_tris: {type: integer, description: Most triangles.}
                scale_pct: {type: integer, default: 100, description: Size in percent of the original.}
                textured: {type: boolean, default: true, description: Include the surface texture.}
      responses: {"204": {description: Done.}}
  /canon_of_proportions:
    post:
      operationId: canon_of_proportions
      summary: Match a statue's measurements to a school's rules of proportion.
      tags: [sculpture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [segments_cm, tol_pct]
              properties:
                segments_cm: {type: array, items: {type: number}, description: Heights of the body's sections from the head down.}
                tol_pct: {type: integer, description: 'Deviation allowed, in percent.'}
                school: {type: string, description: Test only this canon.}
      responses: {"204": {description: Done.}}
  /original_cast:
    post:
      operationId: original_cast
      summary: List who acted in a play's first production.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [play]
              properties:
                play: {type: string, description: The title.}
                understudies: {type: boolean, default: false, description: List understudies.}
      responses: {"204": {description: Done.}}
  /revival_cast:
    post:
      operationId: revival_cast
      summary: List who acted in a later production of a play.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [play, year]
              properties:
                play: {type: string, description: The title.}
                year: {type: integer, description: Year of the revival.}
                district: {type: string, enum: [broadway, west_end], description: Where it ran.}
      responses: {"204": {description: Done.}}
  /line_locator:
    post:
      operationId: line_locator
      summary: Find the speaker, act and scene of a line of drama.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [line]
              properties:
                line: {type: string, description: The words.}
                full_speech: {type: boolean, default: false, description: Return the surrounding speech.}
      responses: {"204": {description: Done.}}
  /scene_text:
    post:
      operationId: scene_text
      summary: Fetch one scene of a play.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, act, scene]
              properties:
                title: {type: string, description: The play.}
                act: {type: integer, description: 'Act, as an Arabic number.'}
                scene: {type: integer, description: Scene number.}
                modern: {type: boolean, default: false, description: Modernise the text.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /plays_for_company:
    post:
      operationId: plays_for_company
      summary: Find plays that suit a group of actors.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cast]
              properties:
                cast:
                  type: object
                  required: [women, men]
                  properties:
                    women: {type: integer, description: Female roles.}
                    men: {type: integer, description: Male roles.}
                genres: {type: array, items: {type: string}, description: Kinds of play.}
                max_runtime: {type: integer, description: In minutes.}
                public_domain: {type: boolean, default: false, description: Only plays out of copyright.}
                sets: {type: integer, description: Most stage sets.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /tonyWinners:
    post:
      operationId: tonyWinners
      summary: Get the winner of a Tony Award.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ceremonyYear, cat]
              properties:
                ceremonyYear: {type: integer, description: The year.}
                cat: {type: string, enum: [best_play, best_musical, direction, choreography, scenic_design], description: The category.}
                nominees: {type: boolean, default: false, description: List the other nominees.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /broadway_grosses:
    post:
      operationId: broadway_grosses
      summary: Find shows by their weekly takings.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [week_ending, gross_min]
              properties:
                week_ending: {type: string, description: 'Last day of the week, YYYY-MM-DD.'}
                gross_min: {type: integer, description: Lowest takings in dollars.}
                capacity_min: {type: number, description: 'Lowest share of seats filled, as a fraction.'}
                verbose: {type: boolean, default: false, description: Return every detail.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /role_line_count:
    post:
      operationId: role_line_count
      summary: Count the lines of Shakespearean roles.
      tags: [theatre]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [roles]
              properties:
                roles: {type: array, items: {type: string}, description: The characters.}
                edition: {type: string, enum: [folio, quarto, arden], default: folio, description: The text counted.}
      responses: {"204": {description: Done.}}
  /opera_premiere:
    post:
      operationId: opera_premiere
      summary: Give the date and place of an opera's first performance.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [opus]
              properties:
                opus: {type: string, description: The opera.}
                reception: {type: boolean, default: false, description: Add the critics' response.}
      responses: {"204": {description: Done.}}
  /opera_synopsis:
    post:
      operationId: opera_synopsis
      summary: Summarise an opera's plot.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [opus]
              properties:
                opus: {type: string, description: The opera.}
                act: {type: integer, description: One act only.}
                spoilers: {type: boolean, default: true, description: Reveal the outcome.}
                page: {type: integer, default: 1, description: The page of results.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /aria_source:
    post:
      operationId: aria_source
      summary: Say which opera and character an aria belongs to.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [incipit]
              properties:
                incipit: {type: string, description: The aria's first words.}
      responses: {"204": {description: Done.}}
  /aria_translation:
    post:
      operationId: aria_translation
      summary: Give the words of an aria in another language.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [incipit, to]
              properties:
                incipit: {type: string, description: The aria's first words.}
                to: {type: string, description: ISO 639-1 code.}
                singable: {type: boolean, default: false, description: Keep the metre.}
                ipa: {type: boolean, default: false, description: Add phonetics.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /roles_by_fach:
    post:
      operationId: roles_by_fach
      summary: List operatic roles for a voice type.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [voice]
              properties:
                voice: {type: string, enum: [S, Mz, T, Bar, B, Ct], description: The voice.}
                composers: {type: array, items: {type: string}, description: Only these composers.}
                top_note: {type: string, description: 'Highest note, in scientific pitch.'}
                leads: {type: boolean, default: false, description: Only principal roles.}
      responses: {"204": {description: Done.}}
  /Discography_Opera:
    post:
      operationId: Discography_Opera
      summary: Find complete recordings of an opera.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [work]
              properties:
                work: {type: string, description: The opera.}
                conductor: {type: string, description: On the podium.}
                singers: {type: array, items: {type: string}, description: In the cast.}
                live: {type: boolean, description: Live or not.}
                label: {type: string, description: Record company.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /house_performance_tally:
    post:
      operationId: house_performance_tally
      summary: Count the performances of an opera at one house.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [house, title]
              properties:
                house: {type: string, enum: [met, roh, scala, wso, bolshoi], description: The company.}
                title: {type: string, description: The opera.}
                season_from: {type: integer, description: First season.}
                season_to: {type: integer, description: Last season.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /leitmotif_occurrences:
    post:
      operationId: leitmotif_occurrences
      summary: List where motifs sound in Wagner's Ring.
      tags: [opera]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [motifs]
              properties:
                motifs: {type: array, items: {type: string}, description: Names of the motifs.}
                evening: {type: string, enum: [rheingold, walkuere, siegfried, goetterdaemmerung], description: One opera of the four.}
                notation: {type: boolean, default: false, description: Show the score.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /first_appearance:
    post:
      operationId: first_appearance
      summary: Find the issue in which a character made their debut.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [character]
              properties:
                character: {type: string, description: The character.}
                cameos: {type: boolean, default: false, description: Count brief glimpses.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /character_death_issue:
    post:
      operationId: character_death_issue
      summary: Find the issue in which a character dies.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [character]
              properties:
                character: {type: string, description: The character.}
                returns: {type: boolean, default: false, description: Also give the resurrection.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /issueCredits:
    post:
      operationId: issueCredits
      summary: List the creators of a comic book issue.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [series, num]
              properties:
                series: {type: string, description: The series.}
                num: {type: integer, description: Issue number.}
                vol: {type: integer, default: 1, description: Volume.}
                jobs: {type: array, items: {type: string}, description: Only these credits.}
      responses: {"204": {description: Done.}}
  /slab_value:
    post:
      operationId: slab_value
      summary: Get the market price of a graded comic.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [book, grade]
              properties:
                book:
                  type: object
                  required: [title, issue]
                  properties:
                    title: {type: string, description: The series.}
                    issue: {type: integer, description: The number.}
                grade: {type: number, description: Grade on the ten-point scale.}
                signed: {type: boolean, default: false, description: Whether it bears a verified signature.}
                grader: {type: string, enum: [CGC, CBCS], default: CGC, description: The grading firm.}
      responses: {"204": {description: Done.}}
  /reading_order:
    post:
      operationId: reading_order
      summary: Give the order in which to read a crossover.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [event]
              properties:
                event: {type: string, description: The storyline.}
                tie_ins: {type: boolean, default: false, description: Include tie-ins.}
                unit: {type: string, enum: [issues, tpb, omnibus], default: issues, description: What to list.}
      responses: {"204": {description: Done.}}
  /manga_chapter_for_episode:
    post:
      operationId: manga_chapter_for_episode
      summary: Find the manga chapter that matches an anime episode.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [franchise, ep]
              properties:
                franchise: {type: string, description: The series.}
                ep: {type: integer, description: Episode number.}
                season: {type: integer, default: 1, description: Season.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /manga_circulation:
    post:
      operationId: manga_circulation
      summary: List manga by copies in print.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [copies_min]
              properties:
                copies_min: {type: integer, description: Fewest copies.}
                demographic: {type: string, enum: [shonen, shojo, seinen, josei], description: Target readers.}
                finished: {type: boolean, description: Whether the series is complete.}
      responses: {"204": {description: Done.}}
  /strip_by_dialogue:
    post:
      operationId: strip_by_dialogue
      summary: Find a newspaper strip from words in it.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [strip, balloon]
              properties:
                strip: {type: string, description: The feature.}
                balloon: {type: string, description: The dialogue.}
                sundays: {type: boolean, description: True for Sunday pages.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /team_roster:
    post:
      operationId: team_roster
      summary: List the members of a superhero team in a year.
      tags: [comics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [team, pub_year]
              properties:
                team: {type: string, description: The team.}
                pub_year: {type: integer, description: Year of publication.}
                civilian_names: {type: boolean, default: false, description: Add real names.}
                reserves: {type: boolean, default: false, description: Include reserve members.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /personal_best:
    post:
      operationId: personal_best
      summary: Get an athlete's best ever mark.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [athlete, event]
              properties:
                athlete: {type: string, description: The athlete.}
                event: {type: string, enum: [1500m, 5000m, 3000m, mile], description: The event.}
                indoor: {type: boolean, default: false, description: Indoor marks.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /season_best:
    post:
      operationId: season_best
      summary: Get an athlete's best mark of one year.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [athlete, event, season]
              properties:
                athlete: {type: string, description: The athlete.}
                event: {type: string, enum: [100m, 200m, 60m], description: The event.}
                season: {type: integer, description: The year.}
                legal_wind: {type: boolean, default: true, description: Leave out wind-assisted marks.}
                page: {type: integer, default: 1, description: The page of results.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /wind_correct:
    post:
      operationId: wind_correct
      summary: Convert a sprint time to still air.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [t, w]
              properties:
                t: {type: number, description: The time over 100 m in seconds.}
                w: {type: number, description: Tailwind in metres per second.}
                alt: {type: integer, default: 0, description: Altitude in metres.}
                lane: {type: integer, description: The lane.}
      responses: {"204": {description: Done.}}
  /combined_events_points:
    post:
      operationId: combined_events_points
      summary: Score one mark in the decathlon or heptathlon.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [discipline, metres, table]
              properties:
                discipline: {type: string, enum: [LJ, SP, PV], description: The discipline.}
                metres: {type: number, description: The mark.}
                table: {type: string, enum: [decathlon, heptathlon], description: Which tables.}
      responses: {"204": {description: Done.}}
  /marathon_finisher:
    post:
      operationId: marathon_finisher
      summary: Look up a runner's result in a city marathon.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [race, edition, bib]
              properties:
                race: {type: string, description: The host city.}
                edition: {type: integer, description: The year.}
                bib: {type: integer, description: Race number.}
                splits: {type: boolean, default: false, description: Add 5 km splits.}
                clock: {type: string, enum: [chip, gun], default: chip, description: Which timing.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /EntryStandard_Get:
    post:
      operationId: EntryStandard_Get
      summary: Get the qualifying mark for a championship.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [meet, yr, events, division]
              properties:
                meet: {type: string, enum: [OG, WCH, ECH, CWG], description: The championship.}
                yr: {type: integer, description: Its year.}
                events: {type: array, items: {type: string}, description: The events.}
                division: {type: string, enum: [W, M], description: The division.}
      responses: {"204": {description: Done.}}
  /relay_lineup:
    post:
      operationId: relay_lineup
      summary: Name the runners of a relay team in an Olympic final.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [noc, games, relay]
              properties:
                noc: {type: string, description: Three-letter Olympic code.}
                games: {type: integer, enum: [1996, 2000, 2008, 2012, 2016, 2024], description: The year.}
                relay: {type: string, enum: [4x100, 4x400], description: The race.}
                leg: {type: integer, description: One leg only.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /throws_series_rank:
    post:
      operationId: throws_series_rank
      summary: Say where a series of throws would have placed at past championships.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [throws_m, implement, against_year]
              properties:
                throws_m: {type: array, items: {type: number}, description: Each throw in metres.}
                implement: {type: string, enum: [DT, HT, JT], description: The event.}
                against_year: {type: integer, description: The championship year to compare with.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /age_grade_target:
    post:
      operationId: age_grade_target
      summary: Find the time that earns an age-graded score.
      tags: [athletics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [score_pct, age, dist_km, sex]
              properties:
                score_pct: {type: number, description: 'The grade in percent, such as 70.'}
                age: {type: integer, description: The runner's age.}
                dist_km: {type: number, description: Distance in kilometres.}
                sex: {type: string, enum: [F, M], description: The runner's sex.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /gp_pole_sitter:
    post:
      operationId: gp_pole_sitter
      summary: Say who qualified first for a Grand Prix.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gp, season]
              properties:
                gp: {type: string, description: 'The race, without ''Grand Prix''.'}
                season: {type: integer, description: The year.}
                laptime: {type: boolean, default: false, description: Add the lap.}
      responses: {"204": {description: Done.}}
  /gp_podium:
    post:
      operationId: gp_podium
      summary: Say who finished in the top three of a Grand Prix.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gp, season]
              properties:
                gp: {type: string, description: 'The race, without ''Grand Prix''.'}
                season: {type: integer, description: The year.}
                gaps: {type: boolean, default: false, description: Add the margins.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /circuit_lap_record:
    post:
      operationId: circuit_lap_record
      summary: Get a track's fastest lap.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [track, class]
              properties:
                track: {type: string, description: The circuit.}
                class: {type: string, enum: [f1, gt3, motogp, production], description: The category.}
                layout: {type: string, enum: [current, historic], default: current, description: The configuration.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /pitStopLog:
    post:
      operationId: pitStopLog
      summary: List a driver's pit stops in a race.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [driverCode, race]
              properties:
                driverCode: {type: string, description: 'First three letters of the surname, in capitals.'}
                race:
                  type: object
                  required: [year, round]
                  properties:
                    year: {type: integer, description: The season.}
                    round: {type: integer, description: The round.}
                tyres: {type: boolean, default: false, description: Add compounds.}
      responses: {"204": {description: Done.}}
  /rally_stage_times:
    post:
      operationId: rally_stage_times
      summary: Get the times of a rally's special stage.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rally, year, ss]
              properties:
                rally: {type: string, description: The event.}
                year: {type: integer, description: The year.}
                ss: {type: integer, description: Stage number.}
                crews: {type: array, items: {type: string}, description: Only these drivers.}
                cumulative: {type: boolean, default: false, description: Give overall times instead.}
      responses: {"204": {description: Done.}}
  /lemans_entries:
    post:
      operationId: lemans_entries
      summary: Search the cars that entered the Le Mans 24 Hours.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [marques, y0, y1]
              properties:
                marques: {type: array, items: {type: string}, description: The makers.}
                y0: {type: integer, description: First year.}
                y1: {type: integer, description: Last year.}
                finished: {type: boolean, description: Whether the car finished.}
                car_no: {type: integer, description: Racing number.}
      responses: {"204": {description: Done.}}
  /driver_win_rate:
    post:
      operationId: driver_win_rate
      summary: Find drivers who won more than a share of their starts.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ratio, series]
              properties:
                ratio: {type: number, description: The share as a fraction.}
                series: {type: string, enum: [F1, INDY, CUP, WRC], description: The championship.}
                min_starts: {type: integer, default: 20, description: Fewest starts.}
                active: {type: boolean, default: false, description: Only current drivers.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /rescore_season:
    post:
      operationId: rescore_season
      summary: Recompute a championship under another year's points system.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [results_year, rules_year]
              properties:
                results_year: {type: integer, description: The season whose results are used.}
                rules_year: {type: integer, enum: [1950, 1961, 1991, 2003, 2010], description: The year whose scoring applies.}
                title: {type: string, enum: [drivers, constructors], default: drivers, description: Which table.}
                drop_worst: {type: integer, default: 0, description: Results discarded.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /stint_compare:
    post:
      operationId: stint_compare
      summary: Rank a run of laps against a real race's field.
      tags: [motorsport]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [laps_s, venue, yr]
              properties:
                laps_s: {type: array, items: {type: number}, description: Lap times in seconds.}
                venue: {type: string, description: The circuit.}
                yr: {type: integer, description: Year of the race.}
                cutoff_pct: {type: integer, default: 107, description: Ignore laps slower than this percent of the best.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /game_setup:
    post:
      operationId: game_setup
      summary: Explain how to lay out a board game before play.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game, players]
              properties:
                game: {type: string, description: The game.}
                players: {type: integer, description: How many are playing.}
                with_expansion: {type: boolean, default: false, description: Add the first expansion.}
      responses: {"204": {description: Done.}}
  /game_end_scoring:
    post:
      operationId: game_end_scoring
      summary: Explain how a board game is scored at its end.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: {type: string, description: The game.}
                tiebreak: {type: boolean, default: false, description: Cover tie-breakers.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /poker_showdown:
    post:
      operationId: poker_showdown
      summary: Say which of two poker hands wins.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hero, villain]
              properties:
                hero: {type: string, enum: [flush, straight, two_pair, trips, full_house], description: The user's hand.}
                villain: {type: string, enum: [flush, straight, quads, trips, full_house], description: The opponent's hand.}
                variant: {type: string, enum: [holdem, short_deck, omaha], default: holdem, description: The game.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /bridge_contract_score:
    post:
      operationId: bridge_contract_score
      summary: Score a contract in duplicate bridge.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [level, strain, tricks, vul]
              properties:
                level: {type: integer, description: The level bid.}
                strain: {type: string, enum: [S, H, D, C, NT], description: The denomination.}
                tricks: {type: integer, description: Tricks taken by declarer.}
                vul: {type: boolean, description: Declarer's vulnerability.}
                dbl: {type: string, enum: [X, XX, none], default: none, description: Any double.}
      responses: {"204": {description: Done.}}
  /mtg_rulings:
    post:
      operationId: mtg_rulings
      summary: Get the official rulings on Magic cards.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cards]
              properties:
                cards: {type: array, items: {type: string}, description: Card names.}
                oracle: {type: boolean, default: false, description: Add the rules text.}
      responses: {"204": {description: Done.}}
  /mtg_legality:
    post:
      operationId: mtg_legality
      summary: Check whether Magic cards are allowed in a format.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cards, fmt]
              properties:
                cards: {type: array, items: {type: string}, description: Card names.}
                fmt: {type: string, enum: [edh, modern, legacy, pauper], description: The format.}
                'on': {type: string, description: 'As of this day, YYYY-MM-DD.'}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /scrabble_word_ok:
    post:
      operationId: scrabble_word_ok
      summary: Check words against a Scrabble lexicon.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [words]
              properties:
                words: {type: array, items: {type: string}, description: The words played.}
                lexicon: {type: string, enum: [CSW, NWL], default: CSW, description: The word list.}
      responses: {"204": {description: Done.}}
  /chess_games_between:
    post:
      operationId: chess_games_between
      summary: Find recorded chess games of two players.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [white, black]
              properties:
                white: {type: string, description: Who had White.}
                black: {type: string, description: Who had Black.}
                result: {type: string, enum: [1-0, 0-1, draw], description: The outcome.}
                max_moves: {type: integer, description: Longest game.}
                pgn: {type: boolean, default: true, description: Return the moves.}
      responses: {"204": {description: Done.}}
  /mahjongHandValue:
    post:
      operationId: mahjongHandValue
      summary: Give the value of a named mahjong hand.
      tags: [tabletop]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pattern, ruleset]
              properties:
                pattern: {type: string, description: The hand.}
                ruleset: {type: string, enum: [riichi, hk, mcr], description: The rules.}
                concealed: {type: boolean, default: false, description: Whether no tile was claimed.}
                dealer: {type: boolean, default: false, description: Whether the winner dealt.}
      responses: {"204": {description: Done.}}
  /etymon:
    post:
      operationId: etymon
      summary: Trace a word's origin.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lemma]
              properties:
                lemma: {type: string, description: The word.}
                to_proto: {type: boolean, default: false, description: Go back to a proto-language.}
      responses: {"204": {description: Done.}}
  /first_attested:
    post:
      operationId: first_attested
      summary: Find the earliest written use of a word.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lemma]
              properties:
                lemma: {type: string, description: The word.}
                pos: {type: string, enum: ["n", v, adj], description: Part of speech.}
                quote: {type: boolean, default: false, description: Return the citation.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /cognates_across:
    post:
      operationId: cognates_across
      summary: List the relatives of an English word in other languages.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [word, langs]
              properties:
                word: {type: string, description: The English word.}
                langs: {type: array, items: {type: string}, description: ISO 639-3 codes.}
                sound_laws: {type: boolean, default: false, description: Explain the changes.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /loanwords:
    post:
      operationId: loanwords
      summary: List words that one language took from another.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [donor, recipient]
              properties:
                donor: {type: string, description: The lending language.}
                recipient: {type: string, description: The borrowing language.}
                semantic_fields: {type: array, items: {type: string}, description: Subjects.}
                "n": {type: integer, default: 20, description: How many.}
      responses: {"204": {description: Done.}}
  /toIPA:
    post:
      operationId: toIPA
      summary: Transcribe English phonetically.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [utterance, accent]
              properties:
                utterance: {type: string, description: The text.}
                accent: {type: string, enum: [en-GB, en-US, en-AU, en-IE], description: The accent.}
                narrow: {type: boolean, default: false, description: Give a narrow transcription.}
                stress: {type: boolean, default: true, description: Mark stress.}
      responses: {"204": {description: Done.}}
  /typology_feature:
    post:
      operationId: typology_feature
      summary: Look up a structural feature of languages.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [languages, feature]
              properties:
                languages: {type: array, items: {type: string}, description: The languages.}
                feature: {type: string, enum: [word_order, case_count, tone, gender], description: The feature.}
      responses: {"204": {description: Done.}}
  /endangered_tongues:
    post:
      operationId: endangered_tongues
      summary: List languages with few speakers left.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [speakers_max, country]
              properties:
                speakers_max: {type: integer, description: Most speakers.}
                country: {type: string, description: Where they are spoken.}
                revival: {type: boolean, description: Whether they are being taught again.}
                family: {type: string, description: Language family.}
      responses: {"204": {description: Done.}}
  /ngram_trend:
    post:
      operationId: ngram_trend
      summary: Chart how often phrases were used in books.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [phrases, years]
              properties:
                phrases: {type: array, items: {type: string}, description: The phrases.}
                years:
                  type: object
                  required: [start, end]
                  properties:
                    start: {type: integer, description: First year.}
                    end: {type: integer, description: Last year.}
                smoothing: {type: integer, default: 3, description: Years averaged.}
                case_sensitive: {type: boolean, default: false, description: Match case.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /vowel_from_formants:
    post:
      operationId: vowel_from_formants
      summary: Identify a vowel from its formants.
      tags: [linguistics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [f1, f2]
              properties:
                f1: {type: integer, description: First formant in hertz.}
                f2: {type: integer, description: Second formant in hertz.}
                f3: {type: integer, description: Third formant.}
                talker: {type: string, enum: [adult_m, adult_f, child], description: Who spoke.}
      responses: {"204": {description: Done.}}
  /study_design:
    post:
      operationId: study_design
      summary: Describe how a classic experiment was run.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [study]
              properties:
                study: {type: string, description: The experiment.}
                ethics: {type: boolean, default: false, description: Cover ethical criticism.}
      responses: {"204": {description: Done.}}
  /study_replications:
    post:
      operationId: study_replications
      summary: Report whether a finding held up when repeated.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [finding]
              properties:
                finding: {type: string, description: The effect or study.}
                min_n: {type: integer, description: Smallest sample.}
                prereg: {type: boolean, default: false, description: Only preregistered studies.}
                since: {type: integer, description: Earliest year.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /bias_from_example:
    post:
      operationId: bias_from_example
      summary: Name the cognitive bias that a remark shows.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [remark]
              properties:
                remark: {type: string, description: What was said.}
                remedy: {type: boolean, default: false, description: Suggest a correction.}
                page: {type: integer, default: 1, description: The page of results.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /milestones_at:
    post:
      operationId: milestones_at
      summary: List what children can usually do at an age.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [months]
              properties:
                months: {type: integer, description: Age in months.}
                areas: {type: array, items: {type: string}, description: Areas of development.}
                weeks_premature: {type: integer, default: 0, description: Weeks born early.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /scale_norms:
    post:
      operationId: scale_norms
      summary: Turn a questionnaire score into a percentile.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [instrument, raw, respondent]
              properties:
                instrument: {type: string, enum: [RSES, PSS, SWLS, UCLA], description: The scale.}
                raw: {type: integer, description: The total score.}
                respondent:
                  type: object
                  required: [age]
                  properties:
                    age: {type: integer, description: Age in years.}
                    sex: {type: string, enum: [f, m], description: Sex.}
                norm_set: {type: string, enum: [us, uk, intl], default: us, description: Reference sample.}
      responses: {"204": {description: Done.}}
  /traitHeritability:
    post:
      operationId: traitHeritability
      summary: Get twin-study estimates of how heritable traits are.
      tags: [psychology]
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
                lifeStage: {type: string, enum: [child, adolescent, adult], description: Age group.}
                ciLevel: {type: number, default: 0.95, description: Confidence level as a fraction.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /therapy_evidence:
    post:
      operationId: therapy_evidence
      summary: Summarise trials of a talking therapy for a condition.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [modality, condition]
              properties:
                modality: {type: string, enum: [CBT, DBT, ACT, IPT], description: The therapy.}
                condition: {type: string, description: The problem.}
                versus: {type: string, enum: [waitlist, medication, tau], description: The comparison.}
                max_dropout_pct: {type: integer, description: Exclude trials that lost more than this percent.}
                remote: {type: boolean, description: Mode of delivery.}
      responses: {"204": {description: Done.}}
  /pool_effect_sizes:
    post:
      operationId: pool_effect_sizes
      summary: Combine the effect sizes of several studies.
      tags: [psychology]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ds, conf]
              properties:
                ds: {type: array, items: {type: number}, description: Cohen's d of each study.}
                conf: {type: integer, description: 'Confidence level in percent, e.g. 95.'}
                model: {type: string, enum: [fixed, random], default: random, description: The model.}
                forest: {type: boolean, default: false, description: Return a plot.}
                request_id: {type: string, description: An id for tracing.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /muscle_origin:
    post:
      operationId: muscle_origin
      summary: Give the fixed attachment of a muscle.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [muscle]
              properties:
                muscle: {type: string, description: The muscle.}
                image: {type: boolean, default: false, description: Add a plate.}
      responses: {"204": {description: Done.}}
  /muscle_insertion:
    post:
      operationId: muscle_insertion
      summary: Give the moving attachment of a muscle.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [muscle]
              properties:
                muscle: {type: string, description: The muscle.}
                action: {type: boolean, default: false, description: Add what it does.}
      responses: {"204": {description: Done.}}
  /nerve_supply:
    post:
      operationId: nerve_supply
      summary: Name the nerves that serve body parts.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [structures]
              properties:
                structures: {type: array, items: {type: string}, description: The parts.}
                fibres: {type: string, enum: [motor, sensory, both], default: both, description: Kind of supply.}
                roots: {type: boolean, default: false, description: Add root values.}
      responses: {"204": {description: Done.}}
  /blood_supply:
    post:
      operationId: blood_supply
      summary: Name the vessels that serve an organ.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [organ, flow]
              properties:
                organ: {type: string, description: The organ.}
                flow: {type: string, enum: [arterial, venous], description: Direction.}
                variants: {type: boolean, default: false, description: Include anatomical variants.}
      responses: {"204": {description: Done.}}
  /Joint_RangeOfMotion:
    post:
      operationId: Joint_RangeOfMotion
      summary: Get the normal range of a joint's movement.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [joint, motion]
              properties:
                joint: {type: string, description: The joint.}
                motion: {type: string, enum: [flexion, extension, rotation, abduction], description: The movement.}
                age: {type: integer, description: Age in years.}
                passive: {type: boolean, default: false, description: Passive range.}
                side: {type: string, enum: [L, R], description: Which side.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /stature_from_bone:
    post:
      operationId: stature_from_bone
      summary: Estimate height from long bones.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bone, lengths_cm]
              properties:
                bone: {type: string, enum: [femur, tibia, humerus, fibula], description: The bone.}
                lengths_cm: {type: array, items: {type: number}, description: Length of each specimen.}
                sex: {type: string, enum: [female, male, unknown], default: unknown, description: Sex of the individuals.}
                equation: {type: string, enum: [trotter, pearson], default: trotter, description: The regression used.}
      responses: {"204": {description: Done.}}
  /anatomic_route:
    post:
      operationId: anatomic_route
      summary: Trace the path between two places in the body.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from_site, to_site]
              properties:
                from_site: {type: string, description: Where it starts.}
                to_site: {type: string, description: Where it ends.}
                via: {type: string, enum: [blood, lymph, nerve], default: blood, description: The system travelled.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /variant_prevalence:
    post:
      operationId: variant_prevalence
      summary: List anatomical variations rarer than a given frequency.
      tags: [anatomy]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [body_region, below_pct]
              properties:
                body_region: {type: string, enum: [upper_limb, lower_limb, thorax, abdomen, head_neck], description: The region.}
                below_pct: {type: number, description: Highest prevalence in percent.}
                tissues: {type: array, items: {type: string}, description: Kinds of structure.}
                min_studies: {type: integer, default: 2, description: Fewest supporting studies.}
      responses: {"204": {description: Done.}}
  /Hotel_HoldRoom:
    post:
      operationId: Hotel_HoldRoom
      summary: Hold a hotel room for a stay, without payment.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [property, arrive, nights, roomCode]
              properties:
                property: {type: string, description: The hotel's full name.}
                arrive: {type: string, description: 'First night, YYYY-MM-DD.'}
                nights: {type: integer, description: Length of the stay in nights.}
                roomCode: {type: string, enum: [SGL, DBL, TWN, FAM], description: The room category.}
                bkfst: {type: boolean, default: false, description: Adds the morning meal.}
                corporateId: {type: string, description: A negotiated rate's id.}
      responses: {"204": {description: Done.}}
  /request_late_checkout:
    post:
      operationId: request_late_checkout
      summary: Ask to keep a hotel room past the usual hour of departure.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conf, hhmm]
              properties:
                conf: {type: string, description: Confirmation number.}
                hhmm: {type: string, description: 'The time as four digits on the 24-hour clock, such as 1145.'}
                page: {type: integer, default: 1, description: The page of results.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /request_early_checkin:
    post:
      operationId: request_early_checkin
      summary: Ask for a hotel room to be ready before the usual hour.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [conf, hhmm]
              properties:
                conf: {type: string, description: Confirmation number.}
                hhmm: {type: string, description: 'The time as four digits on the 24-hour clock, such as 1145.'}
                store_bags: {type: boolean, default: false, description: Use the left-luggage room.}
      responses: {"204": {description: Done.}}
  /housekeeping_send:
    post:
      operationId: housekeeping_send
      summary: Have items brought to a guest's room.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, items]
              properties:
                room: {type: integer, description: Room number.}
                items: {type: array, items: {type: string}, description: What to bring.}
                knock: {type: boolean, default: true, description: Whether staff knock.}
      responses: {"204": {description: Done.}}
  /guestbookSign:
    post:
      operationId: guestbookSign
      summary: Leave an entry in a guesthouse's visitors' book.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [house, entry]
              properties:
                house: {type: string, description: The guesthouse.}
                entry: {type: string, description: 'The words, unchanged.'}
                signed: {type: string, description: Name under the entry. Anonymous if left out.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /revpar:
    post:
      operationId: revpar
      summary: Compute revenue per available room.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [adr, occ]
              properties:
                adr: {type: number, description: Average daily rate.}
                occ: {type: number, description: Occupancy as a fraction.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /swap_guest_room:
    post:
      operationId: swap_guest_room
      summary: Move a checked-in guest to another room.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vacate, occupy]
              properties:
                vacate: {type: integer, description: The room given up.}
                occupy: {type: integer, description: The room taken.}
                reason_code: {type: string, enum: [NOISE, HVAC, ACCESS, ODOUR], description: Why.}
                authorised_by: {type: string, description: The duty manager.}
      responses: {"204": {description: Done.}}
  /loyalty_points_to_nights:
    post:
      operationId: loyalty_points_to_nights
      summary: Find how many free hotel nights a points balance buys.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pts, destination]
              properties:
                pts: {type: integer, description: The balance.}
                destination: {type: string, description: Where to stay.}
                tier: {type: string, enum: [base, silver, gold, diamond], default: base, description: Membership level.}
                blackout_ok: {type: boolean, default: false, description: Include restricted dates.}
      responses: {"204": {description: Done.}}
  /hotels_with_facilities:
    post:
      operationId: hotels_with_facilities
      summary: List hotels that have all the given facilities. Gives names only, not availability.
      tags: [lodging]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [where, must_have]
              properties:
                where:
                  type: object
                  required: [city, radius_km]
                  properties:
                    city: {type: string, description: The city.}
                    radius_km: {type: integer, description: Distance from the centre.}
                must_have: {type: array, items: {type: string}, description: The facilities.}
                min_stars: {type: integer, description: Lowest star class.}
                chain: {type: string, description: Only this brand.}
      responses: {"204": {description: Done.}}
  /departure_board:
    post:
      operationId: departure_board
      summary: Show the trains about to leave a station.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stn]
              properties:
                stn: {type: string, description: The station.}
                window_min: {type: integer, default: 60, description: Minutes to look ahead.}
                operator: {type: string, description: Only this company's trains.}
      responses: {"204": {description: Done.}}
  /arrival_board:
    post:
      operationId: arrival_board
      summary: Show the trains about to reach a station.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stn]
              properties:
                stn: {type: string, description: The station.}
                window_min: {type: integer, default: 60, description: Minutes to look ahead.}
                operator: {type: string, description: Only this company's trains.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /Rail_ReserveSleeper:
    post:
      operationId: Rail_ReserveSleeper
      summary: Reserve a berth on a night train.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [board, alight, night, accom]
              properties:
                board: {type: string, description: Where the passenger gets on.}
                alight: {type: string, description: Where the passenger gets off.}
                night: {type: string, description: 'The evening of departure, YYYY-MM-DD.'}
                accom: {type: string, enum: [couchette6, couchette4, private, deluxe], description: The accommodation.}
                bunk: {type: string, enum: [lower, upper], description: Preferred bunk.}
                women_only: {type: boolean, default: false, description: Ask for a women's compartment.}
      responses: {"204": {description: Done.}}
  /delayRepay:
    post:
      operationId: delayRepay
      summary: Claim compensation for a late train.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticketRef, minutesLate, farePaid]
              properties:
                ticketRef: {type: string, description: The ticket.}
                minutesLate: {type: integer, description: The delay in minutes.}
                farePaid: {type: number, description: Price of the ticket.}
                payout: {type: string, enum: [bank, voucher, donate], default: bank, description: How it is paid.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /season_ticket_price:
    post:
      operationId: season_ticket_price
      summary: Price a rail season ticket.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [home_station, work_station, validity]
              properties:
                home_station: {type: string, description: Where the commute starts.}
                work_station: {type: string, description: Where it ends.}
                validity: {type: string, enum: [P7D, P1M, P3M, P1Y], description: The period as an ISO 8601 duration.}
                first_class: {type: boolean, default: false, description: Travel in first.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /rail_lost_property:
    post:
      operationId: rail_lost_property
      summary: Report something left on a train.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [what, terminus, contact_email]
              properties:
                what: {type: string, description: 'The item, as described.'}
                terminus: {type: string, description: Where the train was bound.}
                contact_email: {type: string, description: For the reply.}
                coach: {type: string, description: Coach letter.}
      responses: {"204": {description: Done.}}
  /book_station_assistance:
    post:
      operationId: book_station_assistance
      summary: Arrange help at a station for a disabled passenger.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [passenger, station, day, meet_at, needs]
              properties:
                passenger: {type: string, description: Who needs help.}
                station: {type: string, description: Where.}
                day: {type: string, description: YYYY-MM-DD.}
                meet_at: {type: string, description: 'HH:MM, 24-hour.'}
                needs: {type: array, items: {type: string, enum: [ramp, guide, luggage, buggy]}, description: The help wanted.}
      responses: {"204": {description: Done.}}
  /formation:
    post:
      operationId: formation
      summary: Give a train's coach order.
      tags: [railways]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [headcode]
              properties:
                headcode: {type: string, description: The reporting number.}
      responses: {"204": {description: Done.}}
  /ferry_book_vehicle:
    post:
      operationId: ferry_book_vehicle
      summary: Book a vehicle onto a ferry crossing.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [route, sail_date, vehicle, pax]
              properties:
                route: {type: string, description: 'One of DOV-CQF, HEL-TLL, DUB-HLY, WLG-PCN or BCN-PMI.'}
                sail_date: {type: string, description: YYYY-MM-DD.}
                vehicle:
                  type: object
                  required: [length_m, height_m]
                  properties:
                    length_m: {type: number, description: Length in metres.}
                    height_m: {type: number, description: Height in metres.}
                pax: {type: integer, description: People aboard it.}
                trailer: {type: boolean, default: false, description: Whether it pulls a trailer.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /ferry_book_foot:
    post:
      operationId: ferry_book_foot
      summary: Book walk-on passengers onto a ferry.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [island, sail_date, adults]
              properties:
                island: {type: string, description: The island sailed to.}
                sail_date: {type: string, description: YYYY-MM-DD.}
                adults: {type: integer, description: Grown-ups.}
                minors: {type: integer, default: 0, description: Under-16s.}
                bikes: {type: integer, default: 0, description: Bicycles.}
      responses: {"204": {description: Done.}}
  /firstSailing:
    post:
      operationId: firstSailing
      summary: Get the earliest boat of the day from a pier.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pier, dow]
              properties:
                pier: {type: string, description: The pier.}
                dow: {type: string, enum: [MON, TUE, WED, FRI, SAT, SUN], description: Day of the week.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /lastSailing:
    post:
      operationId: lastSailing
      summary: Get the latest boat of the day from a pier.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pier, dow]
              properties:
                pier: {type: string, description: The pier.}
                dow: {type: string, enum: [MON, TUE, WED, FRI, SAT, SUN], description: Day of the week.}
      responses: {"204": {description: Done.}}
  /upgrade_to_cabin:
    post:
      operationId: upgrade_to_cabin
      summary: Add a cabin to an overnight crossing that is already booked.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [booking, berths, outside]
              properties:
                booking: {type: string, description: The booking.}
                berths: {type: integer, enum: [2, 3, 4], description: Beds in the cabin.}
                outside: {type: boolean, description: True for an outside cabin.}
                deck_pref: {type: integer, description: Preferred deck.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /island_hop_pass:
    post:
      operationId: island_hop_pass
      summary: Quote a multi-island ferry pass.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [islands, valid_days]
              properties:
                islands: {type: array, items: {type: string}, description: Islands to visit.}
                valid_days: {type: integer, description: Days of validity.}
                concession: {type: string, enum: [student, senior, resident], description: A reduced fare.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /SailingAlerts_Subscribe:
    post:
      operationId: SailingAlerts_Subscribe
      summary: Send a text when sailings on a vessel are cancelled or delayed.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vessel, msisdn]
              properties:
                vessel: {type: string, description: The ship.}
                msisdn: {type: string, description: Mobile number.}
                threshold_min: {type: integer, default: 20, description: Ignore delays shorter than this.}
                quiet_hours: {type: string, description: 'Hours in which not to send, like 22-06.'}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /deck_lane_fit:
    post:
      operationId: deck_lane_fit
      summary: Check whether queued vehicles fit in one lane of a ferry's car deck.
      tags: [ferries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lengths, lane_m]
              properties:
                lengths: {type: array, items: {type: number}, description: Each vehicle's length in metres.}
                lane_m: {type: integer, description: The lane's length.}
                gap_m: {type: number, default: 0.5, description: Space between vehicles.}
      responses: {"204": {description: Done.}}
  /one_way_fee:
    post:
      operationId: one_way_fee
      summary: Quote the surcharge for leaving a hire car at another branch.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup_branch, dropoff_branch]
              properties:
                pickup_branch: {type: string, description: Where it is collected.}
                dropoff_branch: {type: string, description: Where it is left.}
                acriss: {type: string, enum: [ECMR, IFAR, FVMR, LDAR], description: The car class code.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /extendHire:
    post:
      operationId: extendHire
      summary: Keep a hire car longer.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agreementNo, days]
              properties:
                agreementNo: {type: string, description: The rental agreement.}
                days: {type: integer, description: Days added.}
                sameCard: {type: boolean, default: true, description: Charge the card on file.}
      responses: {"204": {description: Done.}}
  /shortenHire:
    post:
      operationId: shortenHire
      summary: Bring a hire car back before the agreed day.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agreementNo, days]
              properties:
                agreementNo: {type: string, description: The rental agreement.}
                days: {type: integer, description: Days removed.}
      responses: {"204": {description: Done.}}
  /add_named_driver:
    post:
      operationId: add_named_driver
      summary: Let a second person drive a hire car.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rental_ref, driver]
              properties:
                rental_ref: {type: string, description: The rental.}
                driver:
                  type: object
                  required: [full_name, age, licence_country]
                  properties:
                    full_name: {type: string, description: Name on the licence.}
                    age: {type: integer, description: Age in years.}
                    licence_country: {type: string, description: 'Issuing country, ISO alpha-2.'}
      responses: {"204": {description: Done.}}
  /rental_extras_add:
    post:
      operationId: rental_extras_add
      summary: Attach equipment to a car hire booking.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [res, kit]
              properties:
                res: {type: string, description: Reservation.}
                kit: {type: array, items: {type: string, enum: [CSI, CBS, NAV, SNO, SKI]}, description: Equipment codes.}
                prepay_fuel: {type: boolean, default: false, description: Pay for fuel in advance.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /log_existing_damage:
    post:
      operationId: log_existing_damage
      summary: Record a mark found on a hire car at collection.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [plate, panel, remark]
              properties:
                plate: {type: string, description: The registration.}
                panel: {type: string, enum: [front_bumper, rear_bumper, hood, trunk, windshield], description: Where the mark is.}
                remark: {type: string, description: The customer's words.}
                photo_url: {type: string, description: A picture.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /excess_km_charge:
    post:
      operationId: excess_km_charge
      summary: Work out the charge for driving a hire car past its allowance.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [odo_out, odo_in, allowance, per_km]
              properties:
                odo_out: {type: integer, description: Odometer at collection.}
                odo_in: {type: integer, description: Odometer at return.}
                allowance: {type: integer, description: Kilometres included.}
                per_km: {type: number, description: Price of each further kilometre.}
      responses: {"204": {description: Done.}}
  /cross_border_ok:
    post:
      operationId: cross_border_ok
      summary: Check whether a hire car may be taken abroad.
      tags: [carhire]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hired_in, entering]
              properties:
                hired_in: {type: string, description: The country of hire.}
                entering: {type: array, items: {type: string}, description: The countries to be driven into.}
                supplier: {type: string, description: The hire firm. All by default.}
      responses: {"204": {description: Done.}}
  /tours_join_group:
    post:
      operationId: tours_join_group
      summary: Buy places on a scheduled group tour.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tour_title, 'on', places]
              properties:
                tour_title: {type: string, description: The title as advertised.}
                'on': {type: string, description: YYYY-MM-DD.}
                places: {type: integer, description: How many people.}
                commentary: {type: string, default: en, description: Two-letter language code.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /tours_hire_private:
    post:
      operationId: tours_hire_private
      summary: Engage a personal guide for one party.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [town, 'on', hours, interests]
              properties:
                town: {type: string, description: Where.}
                'on': {type: string, description: YYYY-MM-DD.}
                hours: {type: number, description: Duration in hours.}
                interests: {type: array, items: {type: string}, description: What to focus on.}
                speaks: {type: string, default: en, description: Two-letter language code.}
                step_free: {type: boolean, default: false, description: Plan a route without steps.}
      responses: {"204": {description: Done.}}
  /queue_now:
    post:
      operationId: queue_now
      summary: Give the present wait at an attraction.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [poi]
              properties:
                poi: {type: string, description: The attraction.}
                lane: {type: string, enum: [general, prebooked, fast], default: general, description: Which entrance.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /queue_quietest:
    post:
      operationId: queue_quietest
      summary: Find the least crowded hour at an attraction.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [poi, month_num]
              properties:
                poi: {type: string, description: The attraction.}
                month_num: {type: integer, description: 'The month, 1 to 12.'}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /CityPass_WorthIt:
    post:
      operationId: CityPass_WorthIt
      summary: Compare a tourist card with paying at each door.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cardPrice, entryFees]
              properties:
                cardPrice: {type: integer, description: What the card costs.}
                entryFees: {type: array, items: {type: number}, description: The separate admission prices.}
                transitPerDay: {type: integer, default: 0, description: Daily fares that the card would also cover.}
      responses: {"204": {description: Done.}}
  /audio_guide_stop:
    post:
      operationId: audio_guide_stop
      summary: Play one numbered stop of an audio tour.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [site, stop]
              properties:
                site: {type: string, description: The site.}
                stop: {type: integer, description: The number on the sign.}
                track: {type: string, enum: [standard, kids, described], default: standard, description: The version.}
                with_text: {type: boolean, default: false, description: Display a transcript.}
      responses: {"204": {description: Done.}}
  /balloon_ride_book:
    post:
      operationId: balloon_ride_book
      summary: Book a hot-air balloon flight.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [launch_area, slot, weights_kg, date]
              properties:
                launch_area: {type: string, description: Where it takes off.}
                slot: {type: string, enum: [AM, PM], description: The flight.}
                weights_kg: {type: array, items: {type: integer}, description: Each passenger's weight.}
                date: {type: string, description: YYYY-MM-DD.}
                gift_code: {type: string, description: A voucher.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /viewpoints_near:
    post:
      operationId: viewpoints_near
      summary: List scenic lookouts around a position.
      tags: [sightseeing]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [coords]
              properties:
                coords: {type: array, items: {type: number}, description: Latitude and longitude.}
                max_walk_min: {type: integer, default: 20, description: Longest walk in minutes.}
                free_only: {type: boolean, default: false, description: Leave out those with a fee.}
                facing: {type: string, enum: ["N", E, S, W], description: Direction of the view.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /reserve_pitch:
    post:
      operationId: reserve_pitch
      summary: Reserve a pitch at a named campground.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ground, first_night, n_nights, outfit]
              properties:
                ground: {type: string, description: The campground.}
                first_night: {type: string, description: YYYY-MM-DD.}
                n_nights: {type: integer, description: Nights.}
                outfit: {type: string, enum: [tent, rv, trailer, van], description: What is slept in.}
                hookup: {type: boolean, default: false, description: Electric hook-up.}
                shade_pref: {type: string, enum: [sun, shade], description: Preferred position.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /backcountry_permit_apply:
    post:
      operationId: backcountry_permit_apply
      summary: Apply for a wilderness camping permit.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [park, entry_trailhead, exit_trailhead, party, start]
              properties:
                park: {type: string, description: The park.}
                entry_trailhead: {type: string, description: Where the walk starts.}
                exit_trailhead: {type: string, description: Where it ends.}
                party: {type: integer, description: Number of people.}
                start: {type: string, description: YYYY-MM-DD.}
      responses: {"204": {description: Done.}}
  /fireBanStatus:
    post:
      operationId: fireBanStatus
      summary: Check campfire restrictions.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [area]
              properties:
                area: {type: string, description: The county or region.}
                fuel: {type: string, enum: [wood, charcoal, gas], default: wood, description: What is burned.}
      responses: {"204": {description: Done.}}
  /pack_weight:
    post:
      operationId: pack_weight
      summary: Add up a rucksack's load and compare it with the carrier's weight.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gear_kg, body_kg]
              properties:
                gear_kg: {type: array, items: {type: number}, description: Weight of each item.}
                body_kg: {type: integer, description: The carrier's weight.}
                limit_frac: {type: number, default: 0.2, description: 'Most that should be carried, as a fraction of body weight.'}
                source: {type: string, description: The provider to ask. Any by default.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /gear_rent:
    post:
      operationId: gear_rent
      summary: Borrow camping equipment for a fee.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [articles, days, depot]
              properties:
                articles: {type: array, items: {type: string}, description: The equipment.}
                days: {type: integer, description: Days of use.}
                depot: {type: string, description: Where it is collected.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /gear_repair:
    post:
      operationId: gear_repair
      summary: Send camping equipment in to be mended.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [article, fault]
              properties:
                article: {type: string, description: The equipment.}
                fault: {type: string, description: The owner's description.}
                max_spend: {type: integer, description: Do not go on above this price.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /dumpStation_nearest:
    post:
      operationId: dumpStation_nearest
      summary: Find where a motorhome can empty its tanks.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [zip, tank]
              properties:
                zip: {type: string, description: Postal code.}
                tank: {type: string, enum: [black, grey], description: Which waste.}
                potable: {type: boolean, default: false, description: Must also have a fresh water tap.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /sleeping_bag_rating:
    post:
      operationId: sleeping_bag_rating
      summary: Recommend a sleeping bag's comfort rating.
      tags: [camping]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [low_c]
              properties:
                low_c: {type: integer, description: 'The coldest night expected, in Celsius.'}
                cold_sleeper: {type: boolean, default: false, description: Whether the user feels the cold.}
                pad_r_value: {type: number, description: The mat's insulation.}
      responses: {"204": {description: Done.}}
  /fest_pass_buy:
    post:
      operationId: fest_pass_buy
      summary: Buy festival admission.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fest, tier, qty]
              properties:
                fest: {type: string, description: The festival.}
                tier: {type: string, enum: [GA, VIP, DAY, CAMP], description: Pass type.}
                qty: {type: integer, description: Passes.}
                instalments: {type: boolean, default: false, description: Use the payment plan.}
                promo: {type: string, description: A discount code.}
      responses: {"204": {description: Done.}}
  /fest_pass_resell:
    post:
      operationId: fest_pass_resell
      summary: Offer unwanted festival passes on the official exchange.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fest, qty, pct_of_face]
              properties:
                fest: {type: string, description: The festival.}
                qty: {type: integer, description: Passes.}
                pct_of_face: {type: integer, description: 'Asking price as a percentage of face value, such as 85.'}
                source: {type: string, description: The provider to ask. Any by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /SetTimes_ByAct:
    post:
      operationId: SetTimes_ByAct
      summary: Tell when given performers play at a festival.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [acts, event]
              properties:
                acts: {type: array, items: {type: string}, description: The performers.}
                event: {type: string, description: The festival.}
                remind: {type: boolean, default: false, description: Set an alert before each set.}
      responses: {"204": {description: Done.}}
  /SetTimes_ByStage:
    post:
      operationId: SetTimes_ByStage
      summary: List a day's programme on one festival stage.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stage, event, day]
              properties:
                stage: {type: string, description: The stage.}
                event: {type: string, description: The festival.}
                day: {type: string, description: The day.}
      responses: {"204": {description: Done.}}
  /wristband_topup:
    post:
      operationId: wristband_topup
      summary: Load money onto a cashless wristband.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [chip, amt]
              properties:
                chip: {type: string, description: The code on the back.}
                amt: {type: integer, description: The sum to load now.}
                auto_below: {type: integer, description: Reload by itself when the balance drops under this.}
      responses: {"204": {description: Done.}}
  /stall_application:
    post:
      operationId: stall_application
      summary: Apply to trade at a festival.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [trading_name, pitch, sells]
              properties:
                trading_name: {type: string, description: The business.}
                pitch:
                  type: object
                  required: [frontage_m, depth_m]
                  properties:
                    frontage_m: {type: integer, description: Width facing the public.}
                    depth_m: {type: integer, description: Front to back.}
                sells: {type: array, items: {type: string}, description: Goods.}
                amps: {type: integer, enum: [13, 16, 32, 63], description: Power supply wanted.}
                previous_years: {type: integer, default: 0, description: Times traded before.}
      responses: {"204": {description: Done.}}
  /toilets_for_crowd:
    post:
      operationId: toilets_for_crowd
      summary: Estimate the portable toilets that an outdoor event needs.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [attendance, hrs, alcohol]
              properties:
                attendance: {type: integer, description: People expected.}
                hrs: {type: integer, description: Hours open each day.}
                alcohol: {type: boolean, description: Whether alcohol is served.}
                female_share: {type: number, default: 0.5, description: 'Women, as a fraction of the crowd.'}
      responses: {"204": {description: Done.}}
  /big_screen_shoutout:
    post:
      operationId: big_screen_shoutout
      summary: Queue a message for the festival's main screens.
      tags: [festivals]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [txt]
              properties:
                txt: {type: string, description: 'The message, verbatim.'}
                before_act: {type: string, description: Show it ahead of this set.}
      responses: {"204": {description: Done.}}
  /rsvp_accept:
    post:
      operationId: rsvp_accept
      summary: Tell a couple that a guest will attend their wedding.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [invite_code, seats, mains]
              properties:
                invite_code: {type: string, description: From the invitation.}
                seats: {type: integer, description: 'People coming, the guest included.'}
                mains: {type: array, items: {type: string, enum: [beef, fish, veg]}, description: Dishes chosen.}
                song_request: {type: string, description: For the dance floor.}
      responses: {"204": {description: Done.}}
  /rsvp_decline:
    post:
      operationId: rsvp_decline
      summary: Tell a couple that a guest cannot attend their wedding.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [invite_code]
              properties:
                invite_code: {type: string, description: From the invitation.}
                regrets: {type: string, description: A note for the couple.}
                notes: {type: string, description: Anything else to pass on.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /venueShortlist:
    post:
      operationId: venueShortlist
      summary: Shortlist wedding venues.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [county, dayGuests, eveGuests]
              properties:
                county: {type: string, description: The area.}
                dayGuests: {type: integer, description: Guests at the ceremony.}
                eveGuests: {type: integer, description: Guests at the evening party.}
                setting: {type: string, enum: [barn, manor, coastal, urban], description: The style.}
                ceiling: {type: integer, description: Highest hire fee.}
                ownCaterer: {type: boolean, default: false, description: Outside catering must be allowed.}
                curfewAfter: {type: string, description: Music may go on until at least this time.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /seat_apart:
    post:
      operationId: seat_apart
      summary: Keep a wedding guest away from certain others in the table plan.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [guest, others]
              properties:
                guest: {type: string, description: The guest.}
                others: {type: array, items: {type: string}, description: Who must be on other tables.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /seat_together:
    post:
      operationId: seat_together
      summary: Put a wedding guest with certain others in the table plan.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [guest, others]
              properties:
                guest: {type: string, description: The guest.}
                others: {type: array, items: {type: string}, description: Who must be on the same table.}
                table_no: {type: integer, description: A particular table.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /ring_engrave:
    post:
      operationId: ring_engrave
      summary: Order an inscription inside a wedding band.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_id, inscription]
              properties:
                order_id: {type: integer, description: The ring's order number.}
                inscription: {type: string, description: Exact text.}
                font: {type: string, enum: [script, block, gothic], default: script, description: Lettering.}
      responses: {"204": {description: Done.}}
  /notice_of_marriage:
    post:
      operationId: notice_of_marriage
      summary: Book the registry appointment at which a couple give legal notice.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [party1, party2, district, ceremony_month]
              properties:
                party1: {type: string, description: The person applying.}
                party2: {type: string, description: The person whom they will marry.}
                district: {type: string, description: Registration district.}
                ceremony_month: {type: string, description: As YYYY-MM.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /expected_turnout:
    post:
      operationId: expected_turnout
      summary: Estimate how many invited wedding guests will come.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [local_invited, distant_invited, local_rate, distant_rate]
              properties:
                local_invited: {type: integer, description: Invited from nearby.}
                distant_invited: {type: integer, description: Invited from far away.}
                local_rate: {type: number, description: 'Acceptance nearby, as a fraction.'}
                distant_rate: {type: number, description: 'Acceptance from far away, as a fraction.'}
      responses: {"204": {description: Done.}}
  /registry_add_gift:
    post:
      operationId: registry_add_gift
      summary: Add presents to a couple's wedding list.
      tags: [weddings]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [list_slug, gifts]
              properties:
                list_slug: {type: string, description: The list's id.}
                gifts: {type: array, items: {type: string}, description: The presents.}
                group_gift: {type: boolean, default: false, description: Allow part payments.}
      responses: {"204": {description: Done.}}
  /slot_home_delivery:
    post:
      operationId: slot_home_delivery
      summary: Reserve a time for groceries to be brought to the door.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [addr, day, band]
              properties:
                addr: {type: string, description: Where to.}
                day: {type: string, description: The day.}
                band: {type: string, enum: [08-12, 12-17, 17-22], description: The hours.}
                bagless: {type: boolean, default: false, description: Deliver without bags.}
                gate_code: {type: string, description: For the driver.}
                request_id: {type: string, description: An id for tracing.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /slot_click_collect:
    post:
      operationId: slot_click_collect
      summary: Reserve a time to pick groceries up from a shop.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [shop, day, band]
              properties:
                shop: {type: string, description: The chain.}
                day: {type: string, description: The day.}
                band: {type: string, enum: [08-12, 12-17, 17-22], description: The hours.}
                car_colour: {type: string, description: Helps staff to spot the customer.}
                offset: {type: integer, default: 0, description: How many results to skip.}
      responses: {"204": {description: Done.}}
  /allow_substitute:
    post:
      operationId: allow_substitute
      summary: Say what a picker may bring when a grocery item is out of stock.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wanted, fallback]
              properties:
                wanted: {type: string, description: The item ordered.}
                fallback: {type: string, description: What to bring instead.}
                max_uplift_pct: {type: integer, description: 'How much dearer it may be, in percent.'}
                offset: {type: integer, default: 0, description: How many results to skip.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /unitPriceDuel:
    post:
      operationId: unitPriceDuel
      summary: Tell which of two pack sizes is better value.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [price1, grams1, price2, grams2]
              properties:
                price1: {type: number, description: Price of the first pack.}
                grams1: {type: integer, description: Its weight.}
                price2: {type: number, description: Price of the second pack.}
                grams2: {type: integer, description: Its weight in grams.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /aisle:
    post:
      operationId: aisle
      summary: Locate products in a supermarket.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [products, store_no]
              properties:
                products: {type: array, items: {type: string}, description: What is sought.}
                store_no: {type: integer, description: Branch number.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /refund_spoiled_item:
    post:
      operationId: refund_spoiled_item
      summary: Get money back for groceries that arrived in a bad state.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order, lines, condition]
              properties:
                order: {type: integer, description: Order number.}
                lines: {type: array, items: {type: string}, description: The affected goods.}
                condition: {type: string, enum: [mouldy, crushed, expired, warm], description: What was wrong.}
                as_credit: {type: boolean, default: false, description: Refund as a voucher.}
      responses: {"204": {description: Done.}}
  /veg_box_subscribe:
    post:
      operationId: veg_box_subscribe
      summary: Start a regular box of seasonal produce.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [size, every_n_weeks]
              properties:
                size: {type: string, enum: [S, M, L, XL], description: Box size.}
                every_n_weeks: {type: integer, description: The interval in weeks.}
                never_send: {type: array, items: {type: string}, description: Dislikes.}
                organic: {type: boolean, default: true, description: Certified produce only.}
      responses: {"204": {description: Done.}}
  /food_recall_check:
    post:
      operationId: food_recall_check
      summary: See whether a grocery product has been recalled.
      tags: [groceries]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [product_label]
              properties:
                product_label: {type: string, description: Name on the pack.}
                lot: {type: string, description: The batch.}
                best_before: {type: string, description: YYYY-MM-DD.}
      responses: {"204": {description: Done.}}
  /water_for_dough:
    post:
      operationId: water_for_dough
      summary: Give the water that reaches a hydration.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flour_g, hydration]
              properties:
                flour_g: {type: integer, description: Flour in grams.}
                hydration: {type: number, description: 'Baker''s ratio as a fraction, such as 0.7.'}
                starter_g: {type: integer, default: 0, description: Leaven already in the mix.}
                locale: {type: string, default: en-US, description: The language of the reply.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /hydration_of_dough:
    post:
      operationId: hydration_of_dough
      summary: Give the hydration of a mix.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flour_g, water_g]
              properties:
                flour_g: {type: integer, description: Flour in grams.}
                water_g: {type: integer, description: Water in grams.}
      responses: {"204": {description: Done.}}
  /tin_swap:
    post:
      operationId: tin_swap
      summary: Adjust a cake's quantities and time for another size of tin.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recipe_tin_cm, my_tin_cm]
              properties:
                recipe_tin_cm: {type: integer, description: The size that the recipe names.}
                my_tin_cm: {type: integer, description: The size to be used.}
                my_shape: {type: string, enum: [round, square, bundt], default: round, description: Shape of the tin to be used.}
      responses: {"204": {description: Done.}}
  /Bakery_OrderCake:
    post:
      operationId: Bakery_OrderCake
      summary: Order a celebration cake.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flavour, portions, piping, collect_on]
              properties:
                flavour: {type: string, description: The sponge.}
                portions: {type: integer, description: People served.}
                piping: {type: string, description: 'Text on top, exactly.'}
                collect_on: {type: string, description: YYYY-MM-DD.}
                nut_free: {type: boolean, default: false, description: Bake in the allergen kitchen.}
                tiers: {type: integer, default: 1, description: Number of tiers.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /Bakery_OrderPastries:
    post:
      operationId: Bakery_OrderPastries
      summary: Order a tray of small bakes.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kinds, each, ready_by]
              properties:
                kinds: {type: array, items: {type: string}, description: The bakes.}
                each: {type: integer, description: How many of each.}
                ready_by: {type: string, description: 'HH:MM, 24-hour.'}
                warm: {type: boolean, default: false, description: Hand over hot.}
      responses: {"204": {description: Done.}}
  /proof_eta:
    post:
      operationId: proof_eta
      summary: Estimate how long dough takes to rise.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kitchen_c, leaven]
              properties:
                kitchen_c: {type: integer, description: Room temperature.}
                leaven: {type: string, enum: [idy, fresh, levain], description: The raising agent.}
                enriched: {type: boolean, default: false, description: Whether fat and sugar slow it.}
                target_rise: {type: number, default: 2.0, description: Multiple of the starting volume.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /bake_postmortem:
    post:
      operationId: bake_postmortem
      summary: Explain why a bake went wrong.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [item, symptoms]
              properties:
                item: {type: string, description: What was baked.}
                symptoms: {type: array, items: {type: string}, description: What is seen.}
                altitude_m: {type: integer, description: Height above the sea.}
                fan_oven: {type: boolean, description: Whether the oven has a fan.}
                page: {type: integer, default: 1, description: The page of results.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /cost_per_bake:
    post:
      operationId: cost_per_bake
      summary: Price one piece from a batch.
      tags: [baking]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ingredient_costs, batch_yield]
              properties:
                ingredient_costs: {type: array, items: {type: number}, description: Cost of each ingredient used.}
                batch_yield: {type: integer, description: Pieces made.}
                markup_percent: {type: integer, description: 'Added on top, such as 150.'}
                updated_since: {type: integer, description: Only what has changed since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /cocktail_by_name:
    post:
      operationId: cocktail_by_name
      summary: Give the recipe for a named cocktail.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [drink]
              properties:
                drink: {type: string, description: The cocktail.}
                measure: {type: string, enum: [ml, oz, parts], default: ml, description: Units.}
                virgin: {type: boolean, default: false, description: Give an alcohol-free version.}
                updated_since: {type: integer, description: Only what has changed since this year.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /cocktail_by_shelf:
    post:
      operationId: cocktail_by_shelf
      summary: Suggest cocktails from the bottles at hand.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bottles]
              properties:
                bottles: {type: array, items: {type: string}, description: What is available.}
                technique: {type: string, enum: [shake, stir, blend], description: The method.}
                max_missing: {type: integer, default: 0, description: Ingredients that may be lacking.}
      responses: {"204": {description: Done.}}
  /abv:
    post:
      operationId: abv
      summary: Compute a home brew's strength.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [og, fg]
              properties:
                og: {type: number, description: Original gravity.}
                fg: {type: number, description: Final gravity.}
      responses: {"204": {description: Done.}}
  /alcohol_units_in:
    post:
      operationId: alcohol_units_in
      summary: Count the alcohol units in some drinks.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [serving_ml, strength_pct]
              properties:
                serving_ml: {type: integer, description: Volume in millilitres.}
                strength_pct: {type: number, description: 'Alcohol by volume in percent, such as 5.2.'}
                standard: {type: string, enum: [UK, US, AU], default: UK, description: Whose units.}
      responses: {"204": {description: Done.}}
  /teaSteepGuide:
    post:
      operationId: teaSteepGuide
      summary: Give the water temperature and time for a tea.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [leaf]
              properties:
                leaf: {type: string, description: The tea.}
                infusion: {type: integer, default: 1, description: Which steep of the same leaves.}
                vessel: {type: string, enum: [gaiwan, teapot, mug], description: What it is made in.}
      responses: {"204": {description: Done.}}
  /keg_order:
    post:
      operationId: keg_order
      summary: Order beer in a keg for a party.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [beer, litres, drop]
              properties:
                beer: {type: string, description: The beer.}
                litres: {type: integer, enum: [20, 30, 50], description: Keg size.}
                drop:
                  type: object
                  required: [address, date]
                  properties:
                    address: {type: string, description: Where to deliver.}
                    date: {type: string, description: 'When, YYYY-MM-DD.'}
                with_tap: {type: boolean, default: false, description: Include dispensing gear.}
      responses: {"204": {description: Done.}}
  /keg_return:
    post:
      operationId: keg_return
      summary: Have empty kegs collected and the deposit repaid.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [empties, address]
              properties:
                empties: {type: integer, description: How many.}
                address: {type: string, description: Where they are.}
                deposit_slip: {type: string, description: The receipt.}
      responses: {"204": {description: Done.}}
  /cellar_drink_window:
    post:
      operationId: cellar_drink_window
      summary: Say when a wine is at its best.
      tags: [drinks]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [producer_and_cuvee, vintage]
              properties:
                producer_and_cuvee: {type: string, description: The label.}
                vintage: {type: integer, description: The year.}
                bottle_ml: {type: integer, default: 750, description: Bottle size.}
      responses: {"204": {description: Done.}}
  /shoe_size_convert:
    post:
      operationId: shoe_size_convert
      summary: Translate a shoe size between sizing systems.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [size, known_in, wanted_in]
              properties:
                size: {type: integer, description: The known size.}
                known_in: {type: string, enum: [UK, US, AU], description: Its system.}
                wanted_in: {type: string, enum: [EU, JP, KR, BR], description: The system wanted.}
                last: {type: string, enum: [men, women], description: The range.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /fit_finder:
    post:
      operationId: fit_finder
      summary: Recommend a brand's clothing size from body measurements.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [label, body]
              properties:
                label: {type: string, description: The brand.}
                body:
                  type: object
                  required: [chest, waist, hips]
                  properties:
                    chest: {type: integer, description: Chest in cm.}
                    waist: {type: integer, description: Waist in cm.}
                    hips: {type: integer, description: Hips in cm.}
                ease: {type: string, enum: [slim, regular, relaxed], default: regular, description: Preferred fit.}
      responses: {"204": {description: Done.}}
  /alter_shorten:
    post:
      operationId: alter_shorten
      summary: Have a tailor take a garment up.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [garment, by_cm]
              properties:
                garment: {type: string, description: The piece.}
                by_cm: {type: number, description: Length removed.}
                keep_hem: {type: boolean, default: false, description: Reattach the factory edge.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /alter_lengthen:
    post:
      operationId: alter_lengthen
      summary: Have a tailor let a garment down.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [garment, by_cm]
              properties:
                garment: {type: string, description: The piece.}
                by_cm: {type: number, description: Length added.}
                needed_by: {type: string, description: YYYY-MM-DD.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /OutfitBuilder:
    post:
      operationId: OutfitBuilder
      summary: Put together a look around clothes that the user owns.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [anchorPieces, dressCode]
              properties:
                anchorPieces: {type: array, items: {type: string}, description: Pieces to include.}
                dressCode: {type: string, enum: [business, cocktail, casual, black_tie], description: The occasion's code.}
                avoidColours: {type: array, items: {type: string}, description: Colours to leave out.}
                budget: {type: integer, description: For anything new.}
      responses: {"204": {description: Done.}}
  /formalwear_hire:
    post:
      operationId: formalwear_hire
      summary: Rent evening or ceremonial dress.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [outfit, size_code, wear_on]
              properties:
                outfit: {type: string, description: What to rent.}
                size_code: {type: string, description: 'Number and length letter, like 46R.'}
                wear_on: {type: string, description: YYYY-MM-DD.}
                backup_size: {type: boolean, default: false, description: Ship a second size.}
      responses: {"204": {description: Done.}}
  /preloved_list_item:
    post:
      operationId: preloved_list_item
      summary: Put second-hand clothing up for sale.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [headline, ask, grade]
              properties:
                headline: {type: string, description: Listing title.}
                ask: {type: integer, description: Price.}
                grade: {type: string, enum: [NWT, EUC, GUC, FLAW], description: Condition code.}
                offers: {type: boolean, default: true, description: Accept offers.}
                postage_paid: {type: boolean, default: false, description: Seller pays the postage.}
      responses: {"204": {description: Done.}}
  /care_for_fabric:
    post:
      operationId: care_for_fabric
      summary: Give washing advice for a fibre blend.
      tags: [fashion]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [main_fibre, main_pct]
              properties:
                main_fibre: {type: string, description: The dominant fibre.}
                main_pct: {type: integer, description: Its share in percent.}
                other_fibre: {type: string, description: The rest.}
                stain: {type: string, description: A mark to remove.}
      responses: {"204": {description: Done.}}
  /will_it_fit:
    post:
      operationId: will_it_fit
      summary: Check that a piece of furniture passes through a doorway.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [piece, door_w]
              properties:
                piece:
                  type: object
                  required: [w, d, h]
                  properties:
                    w: {type: integer, description: Width in cm.}
                    d: {type: integer, description: Depth in cm.}
                    h: {type: integer, description: Height in cm.}
                door_w: {type: integer, description: Clear width of the door in cm.}
                legs_off: {type: boolean, default: false, description: Whether the feet come off.}
                door_h: {type: integer, default: 198, description: Door height.}
      responses: {"204": {description: Done.}}
  /assembly_manual:
    post:
      operationId: assembly_manual
      summary: Fetch the instructions for a flat-pack product.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [model]
              properties:
                model: {type: string, description: The product.}
                step: {type: integer, description: Jump to this step.}
                as_video: {type: boolean, default: false, description: Return a film.}
      responses: {"204": {description: Done.}}
  /assembly_visit:
    post:
      operationId: assembly_visit
      summary: Book a fitter to build flat-pack furniture.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [models, postcode, when]
              properties:
                models: {type: array, items: {type: string}, description: The products.}
                postcode: {type: string, description: Where.}
                when: {type: string, description: YYYY-MM-DD.}
                anchor_to_wall: {type: boolean, default: false, description: Secure against tipping.}
      responses: {"204": {description: Done.}}
  /spare_fittings:
    post:
      operationId: spare_fittings
      summary: Order replacement screws and fittings.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [part_no, count, ship_to]
              properties:
                part_no: {type: integer, description: The number in the manual.}
                count: {type: integer, description: How many.}
                ship_to: {type: string, description: Where to send them.}
      responses: {"204": {description: Done.}}
  /swatches_request:
    post:
      operationId: swatches_request
      summary: Send fabric samples.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fabrics, recipient, street]
              properties:
                fabrics: {type: array, items: {type: string}, description: The fabrics.}
                recipient: {type: string, description: Addressee.}
                street: {type: string, description: Address.}
      responses: {"204": {description: Done.}}
  /reupholsterQuote:
    post:
      operationId: reupholsterQuote
      summary: Quote for re-covering a seat.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seatType, cloth]
              properties:
                seatType: {type: string, enum: [wingback, sofa2, sofa3, ottoman, chaise], description: The piece.}
                cloth: {type: string, description: The new cover.}
                newFoam: {type: boolean, default: false, description: Renew the filling.}
                piping: {type: boolean, default: false, description: Add corded edges.}
      responses: {"204": {description: Done.}}
  /shelf_sag:
    post:
      operationId: shelf_sag
      summary: Predict how far a shelf will bow.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [span_mm, thick_mm, loads_kg, board]
              properties:
                span_mm: {type: integer, description: Distance between supports.}
                thick_mm: {type: integer, description: Board thickness.}
                loads_kg: {type: array, items: {type: number}, description: The things on it.}
                board: {type: string, enum: [mdf, ply, oak, chip], description: Material.}
      responses: {"204": {description: Done.}}
  /mattress_trial_swap:
    post:
      operationId: mattress_trial_swap
      summary: Exchange a mattress during its home trial.
      tags: [furniture]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order_ref, have, want]
              properties:
                order_ref: {type: string, description: The purchase.}
                have: {type: string, enum: [soft, medium, firm], description: The feel now owned.}
                want: {type: string, enum: [plush, ortho, hybrid], description: The model wanted.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /chair_book:
    post:
      operationId: chair_book
      summary: Book hairdressing services.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [services, d, t]
              properties:
                services: {type: array, items: {type: string}, description: What is wanted.}
                d: {type: string, description: 'The day, YYYY-MM-DD.'}
                t: {type: string, description: 'The start, HH:MM.'}
                stylist: {type: string, description: A particular person.}
                silent: {type: boolean, default: false, description: A quiet appointment.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /chair_move:
    post:
      operationId: chair_move
      summary: Move a salon appointment to another day.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [client, was, becomes]
              properties:
                client: {type: string, description: Whose it is.}
                was: {type: string, description: 'The day now booked, YYYY-MM-DD.'}
                becomes: {type: string, description: 'The new day, YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /Nails_Manicure:
    post:
      operationId: Nails_Manicure
      summary: Book a treatment for the fingernails.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [finish, shade, day]
              properties:
                finish: {type: string, enum: [gel, acrylic, dip, polish], description: The product.}
                shade: {type: string, description: The colour's name.}
                day: {type: string, description: Which day.}
                soak_off: {type: boolean, default: false, description: Remove the previous product.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Nails_Pedicure:
    post:
      operationId: Nails_Pedicure
      summary: Book a treatment for the toenails.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [finish, shade, day]
              properties:
                finish: {type: string, enum: [gel, acrylic, dip, polish], description: The product.}
                shade: {type: string, description: The colour's name.}
                day: {type: string, description: Which day.}
                callus_care: {type: boolean, default: false, description: File hard skin.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /tint_formula:
    post:
      operationId: tint_formula
      summary: Work out a hair colour mix.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [natural_level, target_level, grey_fraction]
              properties:
                natural_level: {type: integer, description: 'The client''s depth now, 1 being black.'}
                target_level: {type: integer, description: The depth wanted.}
                grey_fraction: {type: number, description: 'Grey hair, as a fraction.'}
                tone: {type: string, enum: [A, G, C, V], description: The reflect letter.}
                porosity: {type: string, enum: [low, normal, high], default: normal, description: How the hair absorbs.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /massage_session:
    post:
      operationId: massage_session
      summary: Book a massage.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [modality, mins]
              properties:
                modality: {type: string, enum: [swedish, deep, stone, prenatal], description: The kind.}
                mins: {type: integer, description: Length in minutes.}
                focus: {type: array, items: {type: string}, description: Areas to work on.}
                therapist_gender: {type: string, enum: [f, m], description: A preference.}
      responses: {"204": {description: Done.}}
  /spa_voucher:
    post:
      operationId: spa_voucher
      summary: Send a spa gift card.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [value, to_email, from_name, greeting]
              properties:
                value: {type: integer, description: The amount.}
                to_email: {type: string, description: The recipient.}
                from_name: {type: string, description: The giver.}
                greeting: {type: string, description: Printed on the card.}
                send_on: {type: string, description: 'Delay until this day, YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /barber_walkin_wait:
    post:
      operationId: barber_walkin_wait
      summary: Give the walk-in wait at a barber's.
      tags: [salons]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [shop]
              properties:
                shop: {type: string, description: The shop.}
                join: {type: boolean, default: false, description: Also join the queue.}
                source: {type: string, description: The provider to ask. Any by default.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /register_new_patient:
    post:
      operationId: register_new_patient
      summary: Enrol someone with a family practice.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [practice, patient]
              properties:
                practice: {type: string, description: The practice.}
                patient:
                  type: object
                  required: [name, born]
                  properties:
                    name: {type: string, description: Full name.}
                    born: {type: string, description: Date of birth as DD.MM.YYYY.}
                interpreter: {type: string, description: Language needed at visits.}
                next_of_kin: {type: string, description: Emergency contact.}
      responses: {"204": {description: Done.}}
  /transferRecords:
    post:
      operationId: transferRecords
      summary: Send a patient's notes from one clinic to another.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mrn, releasing, receiving]
              properties:
                mrn: {type: integer, description: Medical record number.}
                releasing: {type: string, description: Who holds them now.}
                receiving: {type: string, description: Who gets them.}
                withImaging: {type: boolean, default: false, description: Send X-rays too.}
      responses: {"204": {description: Done.}}
  /dental_checkup:
    post:
      operationId: dental_checkup
      summary: Book a routine dental examination.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [who, not_before]
              properties:
                who: {type: string, description: The patient.}
                not_before: {type: string, description: 'Earliest day, YYYY-MM-DD.'}
                hygienist: {type: boolean, default: false, description: Add a cleaning.}
                nervous: {type: boolean, default: false, description: Allow extra time.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /dental_emergency:
    post:
      operationId: dental_emergency
      summary: Get a same-day dental appointment.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [who, complaint, pain]
              properties:
                who: {type: string, description: The patient.}
                complaint: {type: string, description: 'The trouble, in the patient''s words.'}
                pain: {type: integer, description: Pain out of ten.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /contact_lens_reorder:
    post:
      operationId: contact_lens_reorder
      summary: Reorder contact lenses.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [od, os, supply_months]
              properties:
                od: {type: number, description: Sphere of the right eye.}
                os: {type: number, description: Sphere of the left eye.}
                supply_months: {type: integer, description: Months of supply.}
                wear: {type: string, enum: [daily, biweekly, monthly], default: daily, description: Replacement schedule.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /travel_jabs_appt:
    post:
      operationId: travel_jabs_appt
      summary: Book vaccinations before a journey.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vaccines, flying_on]
              properties:
                vaccines: {type: array, items: {type: string}, description: The vaccines.}
                flying_on: {type: string, description: 'Departure, YYYY-MM-DD.'}
                certificate: {type: boolean, default: false, description: Issue an international certificate.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /fit_note:
    post:
      operationId: fit_note
      summary: Request a doctor's note for an employer.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [patient_no, off_days, capacity]
              properties:
                patient_no: {type: integer, description: The patient.}
                off_days: {type: integer, description: Calendar days covered.}
                capacity: {type: string, enum: [unfit, light, phased], description: What is advised.}
                disclose_diagnosis: {type: boolean, default: true, description: Name the illness.}
      responses: {"204": {description: Done.}}
  /referral_queue_position:
    post:
      operationId: referral_queue_position
      summary: Show a patient's place on a specialist's waiting list.
      tags: [clinics]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ubrn, specialty]
              properties:
                ubrn: {type: string, description: The referral's reference.}
                specialty: {type: string, enum: [dermatology, cardiology, ophthalmology, orthopaedics, audiology], description: The department.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /sitter_tonight:
    post:
      operationId: sitter_tonight
      summary: Book a babysitter for one evening.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [starts, hours, ages]
              properties:
                starts: {type: string, description: 'HH:MM, 24-hour.'}
                hours: {type: integer, description: How long.}
                ages: {type: array, items: {type: integer}, description: The children's ages.}
                must_drive: {type: boolean, default: false, description: The sitter needs a vehicle.}
                max_hourly: {type: integer, description: Highest rate.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /nanny_search:
    post:
      operationId: nanny_search
      summary: Find a nanny for regular work.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [town, weekdays, live_in]
              properties:
                town: {type: string, description: Where.}
                weekdays: {type: array, items: {type: string}, description: Days needed every week.}
                live_in: {type: boolean, description: Whether the nanny is resident.}
                languages: {type: array, items: {type: string}, description: Languages spoken.}
                min_years: {type: integer, description: Experience.}
                first_aid: {type: boolean, default: true, description: Must hold a certificate.}
      responses: {"204": {description: Done.}}
  /nursery_waitlist_join:
    post:
      operationId: nursery_waitlist_join
      summary: Put a child on a nursery's waiting list.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [setting, child]
              properties:
                setting: {type: string, description: The nursery.}
                child:
                  type: object
                  required: [first_name, age_months]
                  properties:
                    first_name: {type: string, description: The child.}
                    age_months: {type: integer, description: Age in months.}
                sessions: {type: string, enum: [am, pm, full], default: full, description: The pattern.}
                sibling_attends: {type: boolean, default: false, description: Gives priority.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /pickup_authorise:
    post:
      operationId: pickup_authorise
      summary: Allow an adult to collect a child from daycare.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [child, adult]
              properties:
                child: {type: string, description: The child.}
                adult: {type: string, description: Who may collect.}
                relation: {type: string, enum: [grandparent, aunt_uncle, neighbour, sitter], description: How they are connected.}
                one_off: {type: boolean, default: false, description: Whether it lapses tonight.}
                page: {type: integer, default: 1, description: The page of results.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /pickup_revoke:
    post:
      operationId: pickup_revoke
      summary: Stop an adult from collecting a child from daycare.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [child, adult]
              properties:
                child: {type: string, description: The child.}
                adult: {type: string, description: Who may no longer collect.}
                alert_me: {type: boolean, default: false, description: Call the parent on any attempt.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /dailyDiaryEntry:
    post:
      operationId: dailyDiaryEntry
      summary: Write in a child's nursery diary for the parents.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kid, observation]
              properties:
                kid: {type: string, description: The child.}
                observation: {type: string, description: The carer's words.}
                napMins: {type: integer, description: Sleep in minutes.}
      responses: {"204": {description: Done.}}
  /staff_ratio:
    post:
      operationId: staff_ratio
      summary: Give the carers that a nursery room must have.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [under2, twos, over3]
              properties:
                under2: {type: integer, description: Babies.}
                twos: {type: integer, description: Two-year-olds.}
                over3: {type: integer, description: Children of three and up.}
                jurisdiction: {type: string, enum: [ENG, SCO, IRL, NZL], default: ENG, description: Whose rules.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /daycare_net_fee:
    post:
      operationId: daycare_net_fee
      summary: Give the monthly daycare bill after subsidy.
      tags: [childcare]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [day_rate, days_pw, subsidy]
              properties:
                day_rate: {type: number, description: Price of one day.}
                days_pw: {type: integer, description: Days a week.}
                subsidy: {type: number, description: 'The share paid by the state, as a fraction.'}
                sibling_discount: {type: number, default: 0, description: As a fraction.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /pledge_monthly:
    post:
      operationId: pledge_monthly
      summary: Start a regular gift to a charity.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cause, per_month]
              properties:
                cause: {type: string, description: The charity.}
                per_month: {type: integer, description: The amount.}
                debit_day: {type: integer, default: 1, description: Day of the month.}
                gift_aid: {type: boolean, default: false, description: Let the charity reclaim tax.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /pledge_pause:
    post:
      operationId: pledge_pause
      summary: Suspend a regular gift for a while.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cause, months]
              properties:
                cause: {type: string, description: The charity.}
                months: {type: integer, description: Months to skip.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /createFundraiserPage:
    post:
      operationId: createFundraiserPage
      summary: Open a sponsorship page.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pageTitle, beneficiary, goal]
              properties:
                pageTitle: {type: string, description: The heading.}
                beneficiary: {type: string, description: The charity.}
                goal: {type: integer, description: The target.}
                closes: {type: string, description: YYYY-MM-DD.}
                showTotal: {type: boolean, default: true, description: Display the sum raised.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /charity_overheads:
    post:
      operationId: charity_overheads
      summary: Show how much of a charity's spending goes on administration and fundraising.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reg_no]
              properties:
                reg_no: {type: integer, description: Registration number.}
                fy: {type: string, description: 'Financial year, like FY19.'}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /charity_trustees:
    post:
      operationId: charity_trustees
      summary: List the people on a charity's board.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reg_no]
              properties:
                reg_no: {type: integer, description: Registration number.}
                include_former: {type: boolean, default: false, description: Include those who have left.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /foodbank_dropoff:
    post:
      operationId: foodbank_dropoff
      summary: Find a food bank that is short of given goods.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [goods, near]
              properties:
                goods: {type: array, items: {type: string}, description: What is offered.}
                near: {type: string, description: Postal code.}
                miles: {type: integer, default: 5, description: Search radius.}
      responses: {"204": {description: Done.}}
  /Grants_Match:
    post:
      operationId: Grants_Match
      summary: Find foundations that fund a project.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [themes, ask_amount, org_income]
              properties:
                themes: {type: array, items: {type: string}, description: The project's fields.}
                ask_amount: {type: integer, description: Money sought.}
                org_income: {type: integer, description: The applicant's yearly income.}
                area: {type: string, description: Where the work is.}
                core_costs: {type: boolean, default: false, description: Must cover overheads.}
      responses: {"204": {description: Done.}}
  /employer_match_claim:
    post:
      operationId: employer_match_claim
      summary: Ask an employer to match a worker's donations.
      tags: [charities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [employer, gifts]
              properties:
                employer: {type: string, description: The firm.}
                gifts: {type: array, items: {type: number}, description: The sums given.}
                ratio: {type: number, default: 1.0, description: Employer's money for each unit given.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /submit_gas_reading:
    post:
      operationId: submit_gas_reading
      summary: Send in a gas meter reading.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [acct, reading]
              properties:
                acct: {type: string, description: Customer account.}
                reading: {type: integer, description: 'The digits, without those in red.'}
                taken_on: {type: string, description: YYYY-MM-DD. Today by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /submit_power_reading:
    post:
      operationId: submit_power_reading
      summary: Send in the two registers of an electricity meter.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [acct, r1_day, r2_night]
              properties:
                acct: {type: string, description: Customer account.}
                r1_day: {type: integer, description: Peak register.}
                r2_night: {type: integer, description: Off-peak register.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /outage_report:
    post:
      operationId: outage_report
      summary: Report that a supply has failed.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [supply, premises]
              properties:
                supply: {type: string, enum: [electricity, water, gas, broadband], description: What is off.}
                premises: {type: string, description: Where.}
                whole_street: {type: boolean, description: Whether others are affected.}
                vulnerable: {type: boolean, default: false, description: Priority customer.}
      responses: {"204": {description: Done.}}
  /outage_planned:
    post:
      operationId: outage_planned
      summary: List scheduled interruptions to a supply.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [supply, postcode]
              properties:
                supply: {type: string, enum: [electricity, water, gas, broadband], description: Which service.}
                postcode: {type: string, description: The area.}
                days_ahead: {type: integer, default: 14, description: Days to look ahead.}
      responses: {"204": {description: Done.}}
  /tariffCompare:
    post:
      operationId: tariffCompare
      summary: Rank energy tariffs for a household.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [annualKwh, zip]
              properties:
                annualKwh: {type: integer, description: Yearly use.}
                zip: {type: string, description: Postal code.}
                term: {type: string, enum: [fix12, fix24, svt, tou], description: Contract type.}
                greenOnly: {type: boolean, default: false, description: Limit to renewable supply.}
                exitFeeMax: {type: integer, description: Highest leaving charge.}
                paymentMethod: {type: string, enum: [dd, prepay, bill], default: dd, description: How it is paid.}
      responses: {"204": {description: Done.}}
  /move_supply:
    post:
      operationId: move_supply
      summary: Close utilities at one home and open them at another.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [leaving, joining, handover, services]
              properties:
                leaving: {type: string, description: The old home.}
                joining: {type: string, description: The new home.}
                handover: {type: string, description: YYYY-MM-DD.}
                services: {type: array, items: {type: string, enum: [elec, gas, h2o, net]}, description: What moves.}
      responses: {"204": {description: Done.}}
  /leak_check:
    post:
      operationId: leak_check
      summary: Judge from daily water use whether a pipe is leaking.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [daily_m3, occupants]
              properties:
                daily_m3: {type: array, items: {type: number}, description: Cubic metres on successive days.}
                occupants: {type: integer, description: People in the home.}
                garden_tap: {type: boolean, default: false, description: Whether a hose is used.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                verbose: {type: boolean, default: false, description: Return every detail.}
      responses: {"204": {description: Done.}}
  /arrears_plan:
    post:
      operationId: arrears_plan
      summary: Agree instalments on an unpaid utility bill.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [account_no, owed, affordable, cadence]
              properties:
                account_no: {type: string, description: The account.}
                owed: {type: number, description: The debt.}
                affordable: {type: integer, description: Each payment.}
                cadence: {type: string, enum: [W, F, M], description: How often.}
      responses: {"204": {description: Done.}}
  /bin_day:
    post:
      operationId: bin_day
      summary: Give the next kerbside collection.
      tags: [utilities]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [house]
              properties:
                house: {type: string, description: The home.}
                stream: {type: string, enum: [residual, dry, organic, green], description: Which bin. All by default.}
      responses: {"204": {description: Done.}}
  /vat_add:
    post:
      operationId: vat_add
      summary: Add sales tax to a net price.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [net, rate_pct]
              properties:
                net: {type: number, description: The price before tax.}
                rate_pct: {type: integer, description: 'The rate in percent, such as 20.'}
      responses: {"204": {description: Done.}}
  /vat_strip:
    post:
      operationId: vat_strip
      summary: Take sales tax out of a gross price.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gross, rate_pct]
              properties:
                gross: {type: number, description: The price with tax.}
                rate_pct: {type: integer, description: 'The rate in percent, such as 20.'}
                source: {type: string, description: The provider to ask. Any by default.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /cgt_estimate:
    post:
      operationId: cgt_estimate
      summary: Estimate the tax on a capital gain.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [proceeds, basis, held_months, asset]
              properties:
                proceeds: {type: integer, description: The sale price.}
                basis: {type: integer, description: The purchase price.}
                held_months: {type: integer, description: Months owned.}
                asset: {type: string, enum: [equity, realty, crypto, collectible], description: The asset class.}
                losses_bf: {type: integer, default: 0, description: Losses brought forward.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /Refund_Track:
    post:
      operationId: Refund_Track
      summary: Track an income tax refund.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [taxYear, filingStatus, expected]
              properties:
                taxYear: {type: integer, description: The year.}
                filingStatus: {type: string, enum: [S, MFJ, MFS, HOH], description: How it was filed.}
                expected: {type: integer, description: The refund in whole dollars.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /filing_extension:
    post:
      operationId: filing_extension
      summary: Ask for more time to file a tax return.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [taxpayer_id, form, grounds]
              properties:
                taxpayer_id: {type: integer, description: The reference.}
                form: {type: string, description: The return.}
                grounds: {type: string, description: 'The reason, as it should appear.'}
                pay_now: {type: integer, default: 0, description: An advance payment.}
      responses: {"204": {description: Done.}}
  /is_deductible:
    post:
      operationId: is_deductible
      summary: Say whether costs can be set against tax.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [outlays, occupation]
              properties:
                outlays: {type: array, items: {type: string}, description: The costs.}
                occupation: {type: string, description: The job.}
                country: {type: string, description: ISO alpha-2 code.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /death_duty:
    post:
      operationId: death_duty
      summary: Estimate the tax on an estate.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [estate, heir]
              properties:
                estate:
                  type: object
                  required: [assets, debts]
                  properties:
                    assets: {type: integer, description: Everything owned.}
                    debts: {type: integer, description: Everything owed.}
                heir: {type: string, enum: [spouse, lineal, sibling, unrelated], description: Who inherits.}
                charity_share: {type: number, default: 0, description: 'Left to charity, as a fraction.'}
      responses: {"204": {description: Done.}}
  /decode_tax_code:
    post:
      operationId: decode_tax_code
      summary: Explain a tax code.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: {type: string, description: As printed.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /residency_day_test:
    post:
      operationId: residency_day_test
      summary: Decide whether stays in a country make someone resident for tax.
      tags: [taxes]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nation, stay_lengths]
              properties:
                nation: {type: string, description: The country.}
                stay_lengths: {type: array, items: {type: integer}, description: Days in each visit this year.}
                has_home: {type: boolean, default: false, description: Whether a dwelling is available.}
                verbose: {type: boolean, default: false, description: Return every detail.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /borrowing_ceiling:
    post:
      operationId: borrowing_ceiling
      summary: Estimate the largest mortgage that a household could get.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [income1, deposit]
              properties:
                income1: {type: integer, description: The applicant's yearly pay.}
                income2: {type: integer, default: 0, description: A partner's yearly pay.}
                deposit: {type: integer, description: Cash put down.}
                monthly_commitments: {type: integer, default: 0, description: Other repayments.}
                dependants: {type: integer, default: 0, description: Children supported.}
                stress_rate: {type: number, description: Test rate as a fraction.}
      responses: {"204": {description: Done.}}
  /refi_breakeven:
    post:
      operationId: refi_breakeven
      summary: Find how many months a refinancing takes to pay for itself.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [balance, old_rate, new_rate, closing_costs]
              properties:
                balance: {type: integer, description: Still owed.}
                old_rate: {type: number, description: 'Present rate, as a fraction.'}
                new_rate: {type: number, description: 'Offered rate, as a fraction.'}
                closing_costs: {type: integer, description: Fees to switch.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /overpay_once:
    post:
      operationId: overpay_once
      summary: Make one extra payment on a loan.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [loanId, sum]
              properties:
                loanId: {type: string, description: The loan.}
                sum: {type: integer, description: The amount.}
                effect: {type: string, enum: [term, instalment], default: term, description: What it reduces.}
      responses: {"204": {description: Done.}}
  /overpay_regular:
    post:
      operationId: overpay_regular
      summary: Add a standing extra amount to each loan payment.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [loanId, sum]
              properties:
                loanId: {type: string, description: The loan.}
                sum: {type: integer, description: The extra each month.}
                until: {type: string, description: 'When to stop, YYYY-MM-DD.'}
      responses: {"204": {description: Done.}}
  /settlement_figure:
    post:
      operationId: settlement_figure
      summary: Give the sum that clears a loan in full.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agreement, good_through]
              properties:
                agreement: {type: string, description: The loan.}
                good_through: {type: string, description: 'The day of payment, YYYY-MM-DD.'}
                letter: {type: boolean, default: false, description: Post a formal statement.}
      responses: {"204": {description: Done.}}
  /payment_holiday:
    post:
      operationId: payment_holiday
      summary: Ask to skip loan repayments for a time.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ref, skip, hardship]
              properties:
                ref: {type: string, description: The loan.}
                skip: {type: integer, description: Months off.}
                hardship: {type: string, enum: [job_loss, illness, new_child, separation], description: The ground.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /blended_apr:
    post:
      operationId: blended_apr
      summary: Give the average rate of several debts of equal size and compare it with one consolidation loan.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [aprs, offer_apr]
              properties:
                aprs: {type: array, items: {type: number}, description: 'Each rate in percent, such as 19.9.'}
                offer_apr: {type: number, description: The new loan's rate in percent.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
      responses: {"204": {description: Done.}}
  /pawn_quote:
    post:
      operationId: pawn_quote
      summary: Estimate a pawnbroker's advance.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pledges, weeks]
              properties:
                pledges: {type: array, items: {type: string}, description: What is left as security.}
                weeks: {type: integer, description: Length of the loan.}
                boxed: {type: boolean, default: false, description: Proof of purchase is held.}
      responses: {"204": {description: Done.}}
  /guarantor_invite:
    post:
      operationId: guarantor_invite
      summary: Invite someone to back a loan application.
      tags: [loans]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [application, backer]
              properties:
                application: {type: string, description: The application.}
                backer:
                  type: object
                  required: [name, email]
                  properties:
                    name: {type: string, description: The guarantor.}
                    email: {type: string, description: Where to send the forms.}
                cap: {type: integer, description: The most that they would owe.}
      responses: {"204": {description: Done.}}
  /state_pension_date:
    post:
      operationId: state_pension_date
      summary: Tell when someone reaches state pension age.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dob, scheme_country]
              properties:
                dob: {type: string, description: Birth date as YYYYMMDD.}
                scheme_country: {type: string, description: ISO alpha-2.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /state_pension_amount:
    post:
      operationId: state_pension_amount
      summary: Forecast the weekly state pension.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [qualifying_years, scheme_country]
              properties:
                qualifying_years: {type: integer, description: Years of contributions.}
                scheme_country: {type: string, description: ISO alpha-2.}
                defer_years: {type: integer, default: 0, description: Years by which the claim is put off.}
      responses: {"204": {description: Done.}}
  /Pot_Trace:
    post:
      operationId: Pot_Trace
      summary: Find lost workplace pensions.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [formerEmployers]
              properties:
                formerEmployers: {type: array, items: {type: string}, description: Where the person worked.}
                fromYear: {type: integer, description: Start of the period.}
                toYear: {type: integer, description: End of the period.}
                previousSurname: {type: string, description: An earlier name.}
                source: {type: string, description: The provider to ask. Any by default.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /Pot_Transfer:
    post:
      operationId: Pot_Transfer
      summary: Move a pension from one provider to another.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ceding, acquiring, policyNo]
              properties:
                ceding: {type: string, description: The provider losing it.}
                acquiring: {type: string, description: The provider gaining it.}
                policyNo: {type: string, description: The plan.}
                inSpecie: {type: boolean, default: false, description: Move the investments as they are.}
      responses: {"204": {description: Done.}}
  /set_contribution:
    post:
      operationId: set_contribution
      summary: Change what a member pays into a workplace pension.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [member, employee_pct]
              properties:
                member: {type: integer, description: Membership number.}
                employee_pct: {type: number, description: 'Percent of pay, such as 5.5.'}
                sacrifice: {type: boolean, description: Use salary sacrifice.}
                escalate_yearly: {type: boolean, default: false, description: Raise it by a point each year.}
      responses: {"204": {description: Done.}}
  /annuity_quote:
    post:
      operationId: annuity_quote
      summary: Quote a lifetime income for a pension pot.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pot, age]
              properties:
                pot: {type: integer, description: The purchase price.}
                age: {type: integer, description: The buyer's age.}
                survivor_fraction: {type: number, default: 0, description: The part that continues to a spouse.}
                escalation: {type: string, enum: [level, rpi, fixed3], default: level, description: How it grows.}
                smoker: {type: boolean, default: false, description: Whether the buyer smokes.}
                guarantee_years: {type: integer, default: 0, description: Minimum period paid.}
      responses: {"204": {description: Done.}}
  /drawdown_lasts:
    post:
      operationId: drawdown_lasts
      summary: Tell how long a pension pot survives withdrawals.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fund, yearly_take, growth]
              properties:
                fund: {type: integer, description: The pot.}
                yearly_take: {type: integer, description: Drawn each year.}
                growth: {type: number, description: Yearly return as a fraction.}
                charges: {type: number, default: 0.005, description: Yearly fees as a fraction.}
      responses: {"204": {description: Done.}}
  /fund_switch:
    post:
      operationId: fund_switch
      summary: Change the funds that a pension is invested in.
      tags: [pensions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [plan, into, existing_too]
              properties:
                plan: {type: string, description: The plan.}
                into: {type: array, items: {type: string}, description: 'The new funds, split equally.'}
                existing_too: {type: boolean, description: Also move the present balance.}
      responses: {"204": {description: Done.}}
  /payrun_preview:
    post:
      operationId: payrun_preview
      summary: Calculate a pay run without paying anybody.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, period]
              properties:
                group: {type: string, description: The pay group.}
                period: {type: string, description: As YYYY-MM.}
                variances: {type: boolean, default: false, description: Compare with the run before.}
      responses: {"204": {description: Done.}}
  /payrun_commit:
    post:
      operationId: payrun_commit
      summary: Finalise a pay run and send the money.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, period, approver]
              properties:
                group: {type: string, description: The pay group.}
                period: {type: string, description: As YYYY-MM.}
                approver: {type: string, description: Who signed it off.}
                email_slips: {type: boolean, default: true, description: Distribute payslips.}
                updated_since: {type: integer, description: Only what has changed since this year.}
      responses: {"204": {description: Done.}}
  /overtime_due:
    post:
      operationId: overtime_due
      summary: Compute pay for extra hours.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [base_hourly, extra_hours, multiplier]
              properties:
                base_hourly: {type: number, description: The normal rate.}
                extra_hours: {type: array, items: {type: number}, description: Extra hours on each shift.}
                multiplier: {type: number, description: The premium.}
      responses: {"204": {description: Done.}}
  /onboardStarter:
    post:
      operationId: onboardStarter
      summary: Put a new employee on the payroll.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [emp, salary, firstDay]
              properties:
                emp:
                  type: object
                  required: [name, job]
                  properties:
                    name: {type: string, description: Legal name.}
                    job: {type: string, description: Job title.}
                salary: {type: integer, description: Yearly gross.}
                firstDay: {type: string, description: YYYY-MM-DD.}
                freq: {type: string, enum: [W, B, M], default: M, description: Pay frequency.}
                studentLoan: {type: boolean, default: false, description: Deduct study loan payments.}
                costCentre: {type: string, description: Where it is charged.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /offboardLeaver:
    post:
      operationId: offboardLeaver
      summary: Take an employee off the payroll and work out the final pay.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [staffNo, lastDay, why]
              properties:
                staffNo: {type: integer, description: The employee.}
                lastDay: {type: string, description: YYYY-MM-DD.}
                why: {type: string, enum: [RES, RED, RET, EOC], description: Leaving code.}
                unusedLeave: {type: number, default: 0, description: Days of holiday to pay out.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /apply_raise:
    post:
      operationId: apply_raise
      summary: Raise pay by a proportion.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [people, uplift, effective]
              properties:
                people: {type: array, items: {type: string}, description: Who gets it.}
                uplift: {type: number, description: The rise as a fraction.}
                effective: {type: string, description: YYYY-MM-DD.}
                backpay: {type: boolean, default: false, description: Pay the difference for past periods.}
      responses: {"204": {description: Done.}}
  /award_bonus:
    post:
      operationId: award_bonus
      summary: Add a one-time payment to the next payslip.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [people, amount, slip_text]
              properties:
                people: {type: array, items: {type: string}, description: Who gets it.}
                amount: {type: integer, description: For each.}
                slip_text: {type: string, description: Wording on the payslip.}
                gross_up: {type: boolean, default: false, description: The amount is net.}
      responses: {"204": {description: Done.}}
  /tronc_split:
    post:
      operationId: tronc_split
      summary: Share pooled tips by hours worked.
      tags: [payroll]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pool, hours_each]
              properties:
                pool: {type: number, description: Tips collected.}
                hours_each: {type: array, items: {type: integer}, description: Each worker's hours.}
                kitchen_cut_pct: {type: integer, default: 0, description: Percent set aside for the kitchen first.}
      responses: {"204": {description: Done.}}
  /gl_post:
    post:
      operationId: gl_post
      summary: Post a journal entry to the general ledger.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dr, cr, amt, narrative]
              properties:
                dr: {type: string, description: Account debited.}
                cr: {type: string, description: Account credited.}
                amt: {type: number, description: The amount.}
                narrative: {type: string, description: The entry's text.}
                auto_reverse: {type: boolean, default: false, description: Reverse on the first of next month.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /aged_debtors:
    post:
      operationId: aged_debtors
      summary: List what customers owe, by age.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [as_at]
              properties:
                as_at: {type: string, description: YYYY-MM-DD.}
                older_than: {type: integer, default: 0, description: Only items overdue by this many days.}
                customers: {type: array, items: {type: string}, description: Only these.}
                bucket_days: {type: integer, default: 30, description: Width of each band.}
                output: {type: string, enum: [json, text, csv], default: json, description: The form of the reply.}
      responses: {"204": {description: Done.}}
  /aged_creditors:
    post:
      operationId: aged_creditors
      summary: List what is owed to suppliers, by age.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [as_at]
              properties:
                as_at: {type: string, description: YYYY-MM-DD.}
                older_than: {type: integer, default: 0, description: Only items overdue by this many days.}
                suppliers: {type: array, items: {type: string}, description: Only these.}
                bucket_days: {type: integer, default: 30, description: Width of each band.}
      responses: {"204": {description: Done.}}
  /bankRec:
    post:
      operationId: bankRec
      summary: Reconcile a bank statement with the cash book.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stmtBal, bookBal, uncleared]
              properties:
                stmtBal: {type: number, description: Balance at the bank.}
                bookBal: {type: number, description: Balance in the books.}
                uncleared: {type: array, items: {type: number}, description: Cheques not yet presented.}
      responses: {"204": {description: Done.}}
  /Period_Lock:
    post:
      operationId: Period_Lock
      summary: Close an accounting period to further entries.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entity, qtr]
              properties:
                entity: {type: string, description: The company.}
                qtr: {type: string, description: Like 2023Q2.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /Period_Reopen:
    post:
      operationId: Period_Reopen
      summary: Allow entries again in a closed accounting period.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entity, qtr]
              properties:
                entity: {type: string, description: The company.}
                qtr: {type: string, description: Like 2023Q2.}
                only_user: {type: string, description: Limit posting to this login.}
                timeout_ms: {type: integer, default: 5000, description: How long to wait for an answer.}
      responses: {"204": {description: Done.}}
  /audit_materiality:
    post:
      operationId: audit_materiality
      summary: Set the materiality threshold for an audit.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [benchmark, benchmark_value, factor]
              properties:
                benchmark: {type: string, enum: [revenue, pbt, assets, equity], description: The base.}
                benchmark_value: {type: integer, description: Its size.}
                factor: {type: number, description: 'The share applied, as a fraction.'}
                performance_haircut: {type: number, default: 0.75, description: As a fraction.}
      responses: {"204": {description: Done.}}
  /acid_test:
    post:
      operationId: acid_test
      summary: Compute the quick ratio.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current, inventory]
              properties:
                current:
                  type: object
                  required: [assets, liabilities]
                  properties:
                    assets: {type: integer, description: Current assets.}
                    liabilities: {type: integer, description: Current liabilities.}
                inventory: {type: integer, description: 'Stock, which is left out.'}
      responses: {"204": {description: Done.}}
  /issue_credit_note:
    post:
      operationId: issue_credit_note
      summary: Credit a customer against an invoice.
      tags: [accounting]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [inv, portion]
              properties:
                inv: {type: string, description: The invoice.}
                portion: {type: number, description: 'The part credited, from 0 to 1.'}
                cause: {type: string, enum: [RET, DMG, PRC, GW], description: Reason code.}
      responses: {"204": {description: Done.}}
  /bid_absentee:
    post:
      operationId: bid_absentee
      summary: Leave a maximum bid for the auctioneer to execute.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sale, lot, ceiling]
              properties:
                sale: {type: string, description: The sale's title.}
                lot: {type: integer, description: The lot.}
                ceiling: {type: integer, description: The most to bid.}
                plus_one: {type: boolean, default: false, description: Allow one further increment.}
      responses: {"204": {description: Done.}}
  /bid_by_phone:
    post:
      operationId: bid_by_phone
      summary: Have the saleroom ring a bidder when lots come up.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sale, lot, tel]
              properties:
                sale: {type: string, description: The sale's title.}
                lot: {type: integer, description: The lot.}
                tel: {type: string, description: The number to ring.}
                lang: {type: string, default: en, description: 'The clerk''s language, as a two-letter code.'}
                request_id: {type: string, description: An id for tracing.}
                notes: {type: string, description: Anything else to pass on.}
      responses: {"204": {description: Done.}}
  /buyer_total:
    post:
      operationId: buyer_total
      summary: Give what a winning bidder pays in all.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hammer, premium]
              properties:
                hammer: {type: integer, description: The hammer price.}
                premium: {type: number, description: Buyer's premium as a fraction.}
                online_surcharge: {type: number, default: 0, description: Platform fee as a fraction.}
                resale_royalty: {type: boolean, default: false, description: Add the artist's levy.}
                page: {type: integer, default: 1, description: The page of results.}
      responses: {"204": {description: Done.}}
  /seller_net:
    post:
      operationId: seller_net
      summary: Give what a consignor receives after a sale.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hammer, commission_pct]
              properties:
                hammer: {type: integer, description: The hammer price.}
                commission_pct: {type: integer, description: 'Seller''s commission in percent, such as 15.'}
                photo_fee: {type: integer, default: 0, description: Catalogue illustration charge.}
                use_cache: {type: boolean, default: true, description: Allow a stored answer.}
                request_id: {type: string, description: An id for tracing.}
      responses: {"204": {description: Done.}}
  /consignItem:
    post:
      operationId: consignItem
      summary: Enter an object for a coming auction.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [description, estimate]
              properties:
                description: {type: string, description: Catalogue line.}
                estimate:
                  type: object
                  required: [low, high]
                  properties:
                    low: {type: integer, description: Low estimate.}
                    high: {type: integer, description: High estimate.}
                reserve: {type: integer, description: Lowest price accepted.}
                anonymous: {type: boolean, default: true, description: Hide the seller.}
      responses: {"204": {description: Done.}}
  /condition_report:
    post:
      operationId: condition_report
      summary: Ask a saleroom's specialist about the state of a lot.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lot_no, question]
              properties:
                lot_no: {type: integer, description: The lot.}
                question: {type: string, description: 'The query, word for word.'}
                more_photos: {type: boolean, default: false, description: Request further images.}
                offset: {type: integer, default: 0, description: How many results to skip.}
                locale: {type: string, default: en-US, description: The language of the reply.}
      responses: {"204": {description: Done.}}
  /lot_alert:
    post:
      operationId: lot_alert
      summary: Send word when matching lots are catalogued.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [keywords, notify]
              properties:
                keywords: {type: array, items: {type: string}, description: What to watch for.}
                notify: {type: string, description: Where to write.}
                digest: {type: string, enum: [instant, daily, weekly], default: instant, description: How often.}
                max_estimate: {type: integer, description: Skip dearer lots.}
                source: {type: string, description: The provider to ask. Any by default.}
      responses: {"204": {description: Done.}}
  /dutch_clock_price:
    post:
      operationId: dutch_clock_price
      summary: Give the price on a falling-price auction clock after some time.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [open_at, drop, elapsed_s]
              properties:
                open_at: {type: integer, description: Starting price.}
                drop: {type: number, description: Fall each second.}
                elapsed_s: {type: integer, description: Seconds gone.}
                floor: {type: integer, description: The lowest allowed.}
      responses: {"204": {description: Done.}}
  /sell_through:
    post:
      operationId: sell_through
      summary: Give the share of an auction's lots that found buyers, and compare it with a target.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [offered, bought_in, target_pct]
              properties:
                offered: {type: integer, description: Lots in the sale.}
                bought_in: {type: integer, description: Lots that failed to sell.}
                target_pct: {type: integer, description: 'The goal in percent, such as 80.'}
      responses: {"204": {description: Done.}}
  /Lot_Withdraw:
    post:
      operationId: Lot_Withdraw
      summary: Pull a consigned object out of an auction before it is offered.
      tags: [auctions]
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [receiptNo, statement]
              properties:
                receiptNo: {type: string, description: The consignment receipt.}
                statement: {type: string, description: 'The seller''s reason, word for word.'}
                sendBack: {type: boolean, default: false, description: Return it by carrier.}
      responses: {"204": {description: Done.}}
