# How people ask for each function. A part in square brackets is optional. README.md has the format.
weather:
  split: train
  questions:
  - Why is the sky red at sunset?
  - What causes hail to form?
  - Is it true that lightning never strikes twice?
  functions:
    get_tide_times:
      purpose: get the times of high and low tide at a harbour
      wordings:
      - When is high tide in {harbour}[ on {date}]?
      - I'm taking the boat out from {harbour}[ on {date}] and need the tide times.
      values:
        harbour: city
        date: date
    pollen_outlook:
      purpose: forecast pollen levels for the coming days
      wordings:
      - How bad will the[ {allergen}] pollen be in {location}[ over the next {days} days]?
      - My hay fever is awful. Give me the[ {days}-day][ {allergen}] pollen forecast for {location}.
      values:
        location: place
        days: {between: [1, 10]}
        allergen: [grass, birch, ragweed, mold]
      defaults: {days: 3}
    weather_conditions_now:
      purpose: report the temperature and the sky at a place right now
      wordings:
      - What's it like outside in {location} at the moment[, in {unit}]?
      - Could you tell me how warm it is in {location} right now?[ I prefer {unit}.]
      values:
        location: place
        unit: [[celsius, Celsius], [fahrenheit, Fahrenheit]]
      defaults: {unit: fahrenheit}
    rainfallHistory:
      purpose: look up how much rain fell in a month
      wordings:
      - How much rain did {city} get in {month} {year}?
      - Find the total rainfall for {month} of {year} in {city}.
      values:
        city: city
        month: month
        year: {between: [1950, 2024]}
    uv_index_lookup:
      purpose: return the ultraviolet index at a coordinate
      wordings:
      - What is the UV index at latitude {latitude}, longitude {longitude}?
      - I'm at ({latitude}, {longitude}). How strong is the UV here?
      values:
        latitude: {between: [-60.0, 70.0], decimals: 4}
        longitude: {between: [-170.0, 170.0], decimals: 4}
    snow_report:
      purpose: get snow depth and open lifts at a ski resort
      wordings:
      - Give me the snow report for {resort}[, {include_lifts}].
      - How deep is the snow at {resort}[, {include_lifts}]?
      values:
        resort: [Zermatt, Aspen, Niseko, Whistler, Val Thorens, Park City, St Anton]
        include_lifts: [[true, and which lifts are open], [false, without the lift status]]
      defaults: {include_lifts: false}
    wind_chill:
      purpose: compute how cold the air feels in the wind
      wordings:
      - It's {temperature} degrees with a {wind_speed} km/h wind. How cold does that feel?
      - Work out the wind chill for a wind of {wind_speed} km/h and a temperature of {temperature}°C.
      values:
        temperature: {between: [-30, 10]}
        wind_speed: {between: [5, 90]}
    storm_alerts_subscribe:
      purpose: subscribe an email address to severe weather warnings
      wordings:
      - Sign {email} up for storm warnings in {region}[, {min_severity} or worse].
      - I'd like[ {min_severity}] weather alerts for {region} sent to {email}.
      values:
        email: email
        region: region
        min_severity: [minor, moderate, severe, extreme]
      defaults: {min_severity: moderate, offset: 0}
    daylight_hours:
      purpose: give the sunrise, sunset and length of a day
      wordings:
      - How long is the day in {place} on {date}?
      - What time does the sun set on {date} in {place}?
      values:
        place: city
        date: date
      defaults: {offset: 0, locale: en-US}
travel:
  split: train
  questions:
  - What is the best way to get over jet lag?
  - Who flew the first plane across the Atlantic?
  - Why do airlines overbook?
  - Which airline is the oldest?
  - What should I pack for a long flight?
  functions:
    search_trains:
      purpose: find trains between two cities
      wordings:
      - Find me a[ {travel_class} class] train from {origin} to {destination} on {date}.
      - I have to be in {destination} on {date}, leaving from {origin}. Which trains run[ with {travel_class} class seats]?
      values:
        origin: city
        destination: city
        date: date
        travel_class: [standard, first]
      defaults: {travel_class: standard}
    reserve_hostel_bed:
      purpose: reserve beds in a hostel
      wordings:
      - Book a hostel in {city} for {nights} nights[ for {guests} people][, {private_room}].
      - We[, {guests} of us,] need a {nights}-night hostel stay in {city}[ {private_room}].
      values:
        city: city
        nights: {between: [1, 14]}
        guests: {between: [2, 8]}
        private_room: [[true, in a private room], [false, in a shared dorm]]
      defaults: {guests: 1, private_room: false, timeout_ms: 5000}
    visa_requirements:
      purpose: say whether a traveller needs a visa
      wordings:
      - Do I need a visa for {destination_country} with a passport from {passport_country}[, if I stay {stay_days} days]?
      - I'm a citizen of {passport_country} going to {destination_country}[ for {stay_days} days]. What are the visa rules?
      values:
        passport_country: country
        destination_country: country
        stay_days: {between: [5, 180]}
    flightStatus:
      purpose: get the live status of a flight
      wordings:
      - Is flight {flightNumber} on time[ on {date}]?
      - Check the status of {flightNumber}[ for {date}].
      values:
        flightNumber: flight
        date: date
      defaults: {locale: en-US}
    baggage_fee:
      purpose: work out an airline's charge for checked bags
      wordings:
      - How much does {airline} charge for {bags} checked bags[ of {weight_kg} kg each]?
      - I'm flying {airline} with {bags} suitcases[ weighing {weight_kg} kilos]. What will the luggage cost?
      values:
        airline: airline
        bags: {between: [1, 5]}
        weight_kg: {between: [15, 40]}
    ferry_schedule:
      purpose: list the ferry crossings between two ports
      wordings:
      - When do ferries go from {from_port} to {to_port}?[ I'll travel {with_vehicle}.]
      - I want to cross to {to_port} from {from_port} by ferry[ {with_vehicle}].
      values:
        from_port: city
        to_port: city
        with_vehicle: [[true, with my car], [false, as a foot passenger]]
      defaults: {with_vehicle: false}
    plan_itinerary:
      purpose: draft a day-by-day plan for a trip
      wordings:
      - Plan a {days}-day trip to {destination}[ around {interests}][, spending up to ${daily_budget} a day].
      - I've got {days} days in {destination}[ and I love {interests}]. Put together an itinerary[ on {daily_budget} dollars a day].
      values:
        destination: city
        days: {between: [2, 21]}
        interests: {several: hobby}
        daily_budget: {between: [40, 400]}
      defaults: {offset: 0}
    airport_lounges:
      purpose: list the lounges at an airport
      wordings:
      - Which lounges are there at {airport_code}[ terminal {terminal}]?
      - I have a long layover at {airport_code}[, in terminal {terminal}]. Where can I find a lounge?
      values:
        airport_code: [[LHR, London Heathrow], JFK, LAX, CDG, SFO, SIN, DXB, ORD, AMS, SYD]
        terminal: {between: [1, 5]}
      defaults: {offset: 0}
    cancel_booking:
      purpose: cancel a travel booking
      wordings:
      - Please cancel booking {booking_reference}[, because of {reason}].
      - I can't travel any more[ due to {reason}]. My reference is {booking_reference}; cancel it.
      values:
        booking_reference: code
        reason: [illness, change of plans, double booking, work conflict]
      defaults: {locale: en-US}
    campsite_finder:
      purpose: find campsites near a park
      wordings:
      - Find a campsite near {park}[ with {amenities}][ under ${max_price} a night].
      - Where can we pitch a tent around {park}?[ We need {amenities}.]
      values:
        park: park
        amenities: {several: [showers, electric hookups, fire pits, drinking water, wifi]}
        max_price: {between: [10, 90]}
      defaults: {output: json}
    find_apartment_stay:
      purpose: find a holiday apartment
      wordings:
      - Find an apartment in {city} with {facilities}[, at least {min_stars} stars].[ Note that {pets_allowed}.]
      - We're spending some time in {city} next spring[, and {pets_allowed}]. The place must have {facilities}.
      values:
        city: city
        facilities: {several: [wifi, pool, parking, kitchen, balcony]}
        pets_allowed: [[true, we're bringing our dog], [false, we have no pets]]
        min_stars: {between: [2, 5]}
      defaults: {pets_allowed: false, output: json}
    coach_tickets:
      purpose: buy tickets for a long-distance bus
      wordings:
      - Buy {travelers} bus tickets from {from_city} to {to_city}[, {extra_luggage}].
      - I'm in {from_city} and need to get to {to_city} by coach. There are {travelers} travelling[, {extra_luggage}].
      values:
        from_city: place
        to_city: place
        travelers: {between: [1, 6]}
        extra_luggage: [[true, with extra luggage], [false, with hand luggage only]]
      defaults: {extra_luggage: false}
    landmark_guide:
      purpose: get practical details about a sight
      wordings:
      - I'm visiting the {landmark}. Tell me about its {topics}.
      - Get details on {topics} for {landmark}.
      values:
        landmark: [Alhambra, Machu Picchu, Angkor Wat, Tower Bridge, Acropolis, Golden Temple]
        topics: {several: [hours, tickets, history, parking, tours]}
      defaults: {page: 1, output: json}
    walking_route:
      purpose: plan a walk between two places
      wordings:
      - How do I walk from {start} to {finish_at}[ {scenic}][, {step_free}]?
      - Get me to {finish_at} on foot from {start}[, {step_free}].
      values:
        start: museum
        finish_at: restaurant
        step_free: [[true, with no stairs], [false, stairs are fine]]
        scenic: [[true, by the prettiest way], [false, by the most direct way]]
      defaults: {step_free: false, scenic: false}
banking:
  split: train
  questions:
  - What is the difference between a debit and a credit card?
  - Why do banks close so early?
  - Who invented paper money?
  - What is an overdraft?
  - How are interest rates decided?
  functions:
    transfer_funds:
      purpose: move money from one account to another
      wordings:
      - Transfer ${amount} from account {from_account} to account {to_account}[ with the note '{memo}'].
      - Send {amount} dollars to {to_account} out of {from_account}.[ Label it "{memo}".]
      values:
        from_account: account
        to_account: account
        amount: {between: [10.0, 5000.0], decimals: 2}
        memo: memo
    get_account_balance:
      purpose: get the balance of a bank account
      wordings:
      - How much money is in account {account_id}?
      - Show the balance for {account_id}.
      values:
        account_id: account
      defaults: {inflation: 0.0}
    loan_instalment:
      purpose: compute the monthly instalment of a loan
      wordings:
      - What would I pay each month on a ${principal} loan at {annual_rate} over {years} years?
      - I'm borrowing {principal} dollars for {years} years at an interest rate of {annual_rate}. Work out the instalment.
      values:
        principal: {between: [5000, 600000], form: rounded}
        annual_rate: {between: [1.5, 12.0], decimals: 1, form: percent}
        years: {between: [2, 30]}
    savings_growth:
      purpose: project a savings balance with interest
      wordings:
      - If I put away ${deposit} at {rate_percent}%[, compounded {compounding},] what will I have after {years} years?
      - Project {years} years of growth for savings of ${deposit} earning {rate_percent} percent[ with {compounding} compounding].
      values:
        deposit: {between: [500, 90000], form: rounded}
        rate_percent: {between: [0.5, 9.5], decimals: 1}
        years: {between: [1, 40]}
        compounding: [daily, monthly, quarterly, yearly]
      defaults: {compounding: yearly}
    exchange_money:
      purpose: convert a sum between currencies at today's rate
      wordings:
      - How much is {amount} {source} in {target}?
      - How many {target} will I get for {amount} {source}?
      values:
        amount: {between: [20, 9000], form: rounded}
        source: currency
        target: currency
      defaults: {rounding: 2, inflation: 0.0}
    freezeCard:
      purpose: block a payment card until further notice
      wordings:
      - My card ending in {last_four} is {reason}. Block it.
      - Freeze the {reason} card, last digits {last_four}.
      values:
        last_four: pin
        reason: [lost, stolen, damaged]
    list_transactions:
      purpose: list the recent transactions of an account
      wordings:
      - Show[ the first {limit}] transactions on {account} since {start_date}[ up to {end_date}].
      - What went through account {account} from {start_date}[ to {end_date}]?
      values:
        account: account
        start_date: date
        end_date: date
        limit: {between: [5, 100]}
      defaults: {limit: 20}
    nearest_cash_machine:
      purpose: find cash machines close to a postal code
      wordings:
      - Where's the closest[ {bank}] ATM to {zip_code}[, within {radius_miles} miles]?
      - I need cash. Find[ {bank}] machines near zip code {zip_code}.
      values:
        zip_code: zip
        radius_miles: {between: [1, 15]}
        bank: [Chase, Barclays, Santander, HSBC, Wells Fargo]
      defaults: {radius_miles: 2}
    credit_card_payoff:
      purpose: estimate how many months a card's debt takes to clear
      wordings:
      - I owe ${balance} at {apr}% APR and pay ${monthly_payment} a month. When will I be debt free?
      - Paying {monthly_payment} monthly, how long does it take to clear a card balance of {balance} with an APR of {apr}%?
      values:
        balance: {between: [500, 25000], form: rounded}
        apr: {between: [9.9, 29.9], decimals: 1}
        monthly_payment: {between: [50, 900], form: rounded}
    total_loan_interest:
      purpose: compute all the interest that a loan will cost
      wordings:
      - How much interest will I pay in all on ${amount} at {rate} for {term_years} years?
      - The loan is {amount} dollars. It runs for {term_years} years at {rate}. What's the total interest?
      values:
        amount: {between: [5000, 3000000], form: rounded}
        rate: {between: [1.5, 12.0], decimals: 1, form: percent}
        term_years: {between: [2, 30]}
    manage_standing_order:
      purpose: create, pause or cancel a standing order
      wordings:
      - Please {action} my standing order[ of ${amount}] to {payee}.
      - I'd like to {action} the regular payment[ of {amount} dollars] for {payee}.
      values:
        action: [[CREATE, set up], [PAUSE, pause], [CANCEL, cancel]]
        payee: person
        amount: {between: [10.0, 900.0], decimals: 2}
investing:
  split: train
  questions:
  - Should I worry about a recession?
  - What does a hedge fund actually do?
  - Who was the richest person in history?
  functions:
    share_quote:
      purpose: get the latest price of a share
      wordings:
      - What is {ticker} trading at[ on the {exchange}]?
      - Get me a quote for {ticker} stock[ from {exchange}].
      values:
        ticker: ticker
        exchange: [NYSE, NASDAQ, LSE]
    dividend_history:
      purpose: list the dividends that a company has paid
      wordings:
      - What dividends has {company} paid in the last {years} years?
      - Pull {years} years of dividend payments for {company}.
      values:
        company: company
        years: {between: [2, 20]}
    place_share_order:
      purpose: buy or sell shares
      wordings:
      - I want to {side} {quantity} shares of {symbol}[ at a limit of ${limit_price}].
      - Put in an order to {side} {symbol}, {quantity} shares[, limit {limit_price}].
      values:
        symbol: ticker
        side: [buy, sell]
        quantity: {between: [5, 500]}
        limit_price: {between: [10.0, 900.0], decimals: 2}
    bond_yield:
      purpose: compute a bond's yield to maturity
      wordings:
      - A bond with a face value of ${face_value} and a {coupon_rate} coupon sells for ${price}, with {years_left} years to go. What's the yield?
      - Find the yield of a {years_left}-year bond priced at {price}, coupon {coupon_rate}, face value {face_value}.
      values:
        face_value: {between: [1000, 20000], form: rounded}
        price: {between: [800, 19000], form: rounded}
        coupon_rate: {between: [1.0, 9.0], decimals: 1, form: percent}
        years_left: {between: [1, 30]}
    portfolio_risk:
      purpose: estimate the volatility of a portfolio
      wordings:
      - How risky is a portfolio of {tickers}[, judged over {period}]?
      - 'Measure the volatility of my holdings: {tickers}.[ Use {period} of data.]'
      values:
        tickers: {several: ticker}
        period: [[1m, one month], [6m, six months], [1y, one year], [5y, five years]]
      defaults: {period: 1y, inflation: 0.0, itemized: false}
    coin_price:
      purpose: get the price of a cryptocurrency
      wordings:
      - What's {coin} worth[ in {currency}]?
      - Check the current {coin} price[ in {currency}].
      values:
        coin: [Bitcoin, Ethereum, Solana, Dogecoin, Cardano, Litecoin]
        currency: currency
      defaults: {currency: USD, rounding: 2}
    discounted_cash_value:
      purpose: discount a series of cash flows to today
      wordings:
      - What are cash flows of {cash_flows} worth today at a discount rate of {discount_rate}?
      - Discount {cash_flows} at {discount_rate}.
      values:
        cash_flows: {several: {between: [100, 9000]}}
        discount_rate: {between: [2.0, 15.0], decimals: 1, form: percent}
    earnings_report:
      purpose: fetch a company's results for a quarter
      wordings:
      - How did {company_name} do in the {quarter} of {year}?
      - Get the {year} {quarter} earnings for {company_name}.
      values:
        company_name: company
        quarter: [[Q1, first quarter], [Q2, second quarter], [Q3, third quarter], [Q4, fourth quarter]]
        year: {between: [2010, 2025]}
    retirement_target:
      purpose: work out how much to save each month for retirement
      wordings:
      - I'm {current_age} and want ${goal} by the time I retire at {retire_age}. What should I save monthly?
      - To retire at {retire_age} with {goal} dollars, how much must a {current_age}-year-old put aside?
      values:
        current_age: {between: [20, 55]}
        retire_age: {between: [58, 70]}
        goal: {between: [200000, 3000000], form: rounded}
geometry:
  split: train
  questions:
  - Who was Euclid?
  - Why are manhole covers round?
  - What is the fourth dimension like?
  - How many degrees are there in a straight line?
  - Which shape tiles a floor best?
  functions:
    trapezoid_area:
      purpose: compute the area of a trapezoid
      wordings:
      - What's the area of a trapezoid with bases {base1} and {base2} and a height of {height}[ {unit}]?
      - A trapezoid is {height}[ {unit}] high, and its parallel sides measure {base1} and {base2}. Find its area.
      values:
        base1: {between: [2, 40]}
        base2: {between: [2, 40]}
        height: {between: [2, 30]}
        unit: [cm, meters, inches, feet]
      defaults: {unit: units}
    cone_volume:
      purpose: compute the volume of a cone
      wordings:
      - Find the volume of a cone with radius {radius} and height {height}[, to {decimals} decimal places].
      - How much does a cone hold if it is {height} tall and has a radius of {radius}?
      values:
        radius: {between: [1, 25]}
        height: {between: [2, 50]}
        decimals: {between: [1, 6]}
      defaults: {decimals: 2}
    ellipse_perimeter:
      purpose: approximate the perimeter of an ellipse
      wordings:
      - What is the perimeter of an ellipse with semi-axes {semi_major} and {semi_minor}?
      - An ellipse has a semi-minor axis of {semi_minor} and a semi-major axis of {semi_major}. How long is its edge?
      values:
        semi_major: {between: [5.0, 30.0], decimals: 1}
        semi_minor: {between: [1.0, 4.9], decimals: 1}
    polygon_interior_angle:
      purpose: give the interior angle of a regular polygon
      wordings:
      - What's each inside angle of a regular polygon with {sides} sides[, {in_radians}]?
      - Give me the interior angle[ {in_radians}] for a {sides}-sided regular shape.
      values:
        sides: {between: [3, 20]}
        in_radians: [[true, in radians], [false, in degrees]]
      defaults: {in_radians: false}
    segment_midpoint:
      purpose: find the point halfway between two points
      wordings:
      - What's the midpoint of {start} and {end}?
      - Find the point halfway from {start} to {end}.
      values:
        start: point
        end: point
      defaults: {unit_system: SI}
    sphereSurface:
      purpose: compute the surface area of a sphere
      wordings:
      - Calculate the surface area of a sphere of radius {radius}[ {units}].
      - A ball has a radius of {radius}[ {units}]. How big is its surface?
      values:
        radius: {between: [1.0, 40.0], decimals: 1}
        units: [cm, m, mm, inches]
    arc_length:
      purpose: compute the length of an arc of a circle
      wordings:
      - How long is a {angle} degree arc on a circle with a radius of {radius}?
      - Find the arc length for radius {radius} and angle {angle}°.
      values:
        radius: {between: [2, 60]}
        angle: {between: [10, 350]}
      defaults: {notation: decimal, show_steps: false}
    box_diagonal:
      purpose: compute the longest diagonal of a box
      wordings:
      - What's the diagonal of a box {size.length} long, {size.width} wide and {size.height} high?
      - A crate measures {size.length} by {size.width} by {size.height}. What is the longest rod that fits inside?
      values:
        size.length: {between: [2, 90]}
        size.width: {between: [2, 60]}
        size.height: {between: [2, 50]}
      defaults: {notation: decimal}
    line_slope:
      purpose: compute the slope of the line through two points
      wordings:
      - What is the slope of the line through ({x1}, {y1}) and ({x2}, {y2})?
      - Find how steep the line from ({x1},{y1}) to ({x2},{y2}) is.
      values:
        x1: {between: [-9, 20]}
        y1: {between: [-9, 20]}
        x2: {between: [-9, 20]}
        y2: {between: [-9, 20]}
    cone_surface_area:
      purpose: compute the surface area of a cone
      wordings:
      - Find the surface area of a cone with radius {radius} and slant height {slant_height}[, {include_base}].
      - How much paper covers a cone whose side is {slant_height} cm and whose radius is {radius} cm[, {include_base}]?
      values:
        radius: {between: [1.0, 25.0], decimals: 1}
        slant_height: {between: [2.0, 50.0], decimals: 1}
        include_base: [[true, including the base], [false, leaving out the base]]
      defaults: {include_base: false}
    trapezoid_perimeter:
      purpose: add up the sides of a trapezoid
      wordings:
      - What's the perimeter of a trapezoid with sides {sides}?
      - How long is the fence around a trapezoid plot with edges of {sides}?
      values:
        sides: {several: {between: [2.0, 40.0], decimals: 1}}
    sector_area:
      purpose: compute the area of a slice of a circle
      wordings:
      - What's the area of a {angle} degree sector with a radius of {radius}?
      - A slice has radius {radius} cm and an angle of {angle}°. How big is it?
      values:
        radius: {between: [2, 60]}
        angle: {between: [10, 350]}
      defaults: {tolerance: 0.001, max_iterations: 100}
    prism_volume:
      purpose: compute the volume of a rectangular prism
      wordings:
      - What's the volume of a box {length} cm long, {width} cm wide and {height} cm high?
      - A crate measures {length} by {width} by {height}. How much does it hold?
      values:
        length: {between: [2, 90]}
        width: {between: [2, 60]}
        height: {between: [2, 50]}
      defaults: {show_steps: false}
algebra:
  split: train
  questions:
  - Why can't you divide by zero?
  - Who came up with the equals sign?
  - Is mathematics invented or discovered?
  functions:
    solve_linear:
      purpose: solve an equation of the form ax + b = c
      wordings:
      - Solve {a}x + {b} = {c}.
      - What is x when a = {a}, b = {b} and c = {c} in ax + b = c?
      values:
        a: {between: [2, 15]}
        b: {between: [1, 40]}
        c: {between: [1, 99]}
      defaults: {scale_factor: 1.0}
    cubic_roots:
      purpose: find the roots of a cubic polynomial
      wordings:
      - Find the roots of the cubic with coefficients {a}, {b}, {c} and {d}.
      - Solve the cubic equation where a={a}, b={b}, c={c}, d={d}.
      values:
        a: {between: [1, 9]}
        b: {between: [-12, 12]}
        c: {between: [-20, 20]}
        d: {between: [-30, 30]}
    least_common_multiple:
      purpose: find the smallest number that two integers both divide
      wordings:
      - What's the lowest common multiple of {first} and {second}?
      - Compute the LCM for {first} and {second}.
      values:
        first: {between: [4, 200]}
        second: {between: [4, 200]}
      defaults: {max_iterations: 100, tolerance: 0.001}
    count_divisors:
      purpose: count the divisors of a whole number
      wordings:
      - How many divisors does {n} have[, {list_them}]?
      - Count the numbers that divide {n} evenly[ {list_them}].
      values:
        "n": {between: [12, 99999]}
        list_them: [[true, and list them], [false, without listing them]]
      defaults: {list_them: false, precision: 2}
    differentiate:
      purpose: differentiate an expression
      wordings:
      - Differentiate {expression}[ {order} times][ at x = {at}].
      - What's the derivative[ of order {order}] of {expression}[ when x is {at}]?
      values:
        expression: formula
        order: {between: [2, 4]}
        at: {between: [-5, 10]}
      defaults: {order: 1}
    area_under_curve:
      purpose: integrate a function between two limits
      wordings:
      - Integrate {function} from {lower} to {upper}[ using {method}].
      - What's the area under y = {function} between x = {lower} and x = {upper}[, by {method}]?
      values:
        function: formula
        lower: {between: [-5, 3]}
        upper: {between: [4, 20]}
        method: [[simpson, Simpson's rule], [trapezoid, the trapezoid rule]]
      defaults: {method: simpson, notation: decimal, tolerance: 0.001}
    modular_power:
      purpose: raise a number to a power, modulo another
      wordings:
      - What is {base} to the power of {exponent} mod {modulus}?
      - Compute {base}^{exponent} modulo {modulus}.
      values:
        base: {between: [2, 99]}
        exponent: {between: [2, 500]}
        modulus: {between: [5, 997]}
      defaults: {unit_system: SI}
    series_sum:
      purpose: add up the terms of an arithmetic series
      wordings:
      - Sum the first {terms} terms of the series that starts at {first_term} and goes up by {difference}.
      - An arithmetic sequence begins with {first_term} and has a common difference of {difference}. What do {terms} terms add up to?
      values:
        first_term: {between: [1, 50]}
        difference: {between: [1, 12]}
        terms: {between: [5, 200]}
    convert_base:
      purpose: write an integer in another base
      wordings:
      - Write {number} in {base}.
      - What's the {base} form of {number}?
      values:
        number: {between: [10, 65000]}
        base: [[2, binary], [8, octal], [16, hexadecimal]]
    dot_product:
      purpose: multiply two vectors element by element and add the results
      wordings:
      - What's the dot product of {u} and {v}?
      - Take the inner product of the vectors {u} and {v}.
      values:
        u: vector
        v: vector
      defaults: {scale_factor: 1.0}
statistics:
  split: train
  questions:
  - Does correlation imply causation?
  - Why do polls get elections wrong?
  - Who invented the bell curve?
  - What does a p-value tell you?
  - When should I use a pie chart?
  functions:
    median_of:
      purpose: find the median of some numbers
      wordings:
      - What's the median of {values}?
      - My readings were {values}. Find the middle value.
      values:
        values: {several: {between: [1, 99]}}
    sample_spread:
      purpose: compute the variance of a sample
      wordings:
      - Compute the variance of {data}[, {population}].
      - How spread out are {data}? Give the variance[ {population}].
      values:
        data: {several: {between: [1.0, 50.0], decimals: 1}}
        population: [[true, as a whole population], [false, as a sample]]
      defaults: {population: false}
    poisson_chance:
      purpose: give the probability of a count of events under a Poisson distribution
      wordings:
      - If we average {mean_rate} calls an hour, what's the chance of exactly {count}?
      - Find the Poisson probability of {count} events with a mean of {mean_rate}.
      values:
        mean_rate: {between: [0.5, 12.0], decimals: 1}
        count: {between: [0, 15]}
    z_score:
      purpose: say how many standard deviations a value is from the mean
      wordings:
      - What's the z-score of {value} when the mean is {mean} and the standard deviation {std_dev}?
      - Scores average {mean} with a standard deviation of {std_dev}. Standardise a score of {value}.
      values:
        value: {between: [40, 160]}
        mean: {between: [50, 120]}
        std_dev: {between: [2, 20]}
    survey_sample_size:
      purpose: work out how many people a survey needs
      wordings:
      - How many of {population} people must I survey for a {margin} margin of error[ at {confidence}% confidence]?
      - Find the sample size for a population of {population}[, confidence {confidence}%], margin {margin}.
      values:
        population: {between: [1000, 900000], form: rounded}
        margin: {between: [1.0, 8.0], decimals: 1, form: percent}
        confidence: [90, 95, 99]
      defaults: {confidence: 95, tolerance: 0.001, max_iterations: 100}
    rank_correlation:
      purpose: compute Spearman's correlation of two series
      wordings:
      - How strongly do {x} and {y} correlate by rank?
      - Run a Spearman correlation between {x} and {y}.
      values:
        x: vector
        "y": vector
    dice_odds:
      purpose: give the chance of a total when dice are rolled
      wordings:
      - What are the odds of rolling {total} with {dice}[ {faces}-sided] dice?
      - I throw {dice} dice[ that have {faces} faces]. How likely is a sum of {total}?
      values:
        dice: {between: [2, 6]}
        total: {between: [6, 24]}
        faces: [4, 8, 10, 12, 20]
      defaults: {faces: 6}
    count_arrangements:
      purpose: count the ordered ways to pick items from a set
      wordings:
      - In how many orders can I pick {k} out of {n} items?
      - Count the permutations of {n} things taken {k} at a time.
      values:
        "n": {between: [5, 40]}
        k: {between: [2, 5]}
      defaults: {precision: 2}
    fit_trend_line:
      purpose: fit a straight line to columns of a dataset
      wordings:
      - Regress {target} on {predictors} using {dataset}[, {standardize}].
      - From {dataset}, fit a linear model that predicts {target} from {predictors}[ {standardize}].
      values:
        dataset: datafile
        predictors: {several: [age, income, education, height, price, region, tenure]}
        target: [sales, weight, spending, score, churn]
        standardize: [[true, with standardized variables], [false, on the raw values]]
      defaults: {standardize: false, unit_system: SI}
    range_of:
      purpose: find the gap between the largest and smallest of some numbers
      wordings:
      - What's the range of {values}?
      - My readings were {values}. How far apart are the extremes?
      values:
        values: {several: {between: [1.0, 99.0], decimals: 1}}
      defaults: {show_steps: false}
    geometric_mean:
      purpose: compute the geometric mean of some numbers
      wordings:
      - Find the geometric mean of {numbers}.
      - 'Take the following data: {numbers}. What is its geometric mean?'
      values:
        numbers: {several: {between: [1.0, 60.0], decimals: 1}}
      defaults: {scale_factor: 1.0}
    compare_variances:
      purpose: test whether two samples vary equally
      wordings:
      - Do {sample_a} and {sample_b} have the same variance[ at the {alpha} level]?
      - The first group scored {sample_a}. The second scored {sample_b}. Run an F-test[ with alpha {alpha}].
      values:
        sample_a: {several: {between: [10.0, 90.0], decimals: 1}}
        sample_b: {several: {between: [10.0, 90.0], decimals: 1}}
        alpha: {between: [0.01, 0.1], decimals: 2}
      defaults: {alpha: 0.05, show_steps: false}
physics:
  split: train
  questions:
  - Why is the speed of light a limit?
  - What is dark matter made of?
  - How did Newton discover gravity?
  - What is the unit of electric charge?
  - Which law says that energy is conserved?
  functions:
    pendulum_period:
      purpose: compute the period of a simple pendulum
      wordings:
      - How long does a {length} m pendulum take to swing[ where gravity is {gravity} m/s²]?
      - Find the period of a pendulum of length {length} meters[, with g = {gravity}].
      values:
        length: {between: [0.2, 9.0], decimals: 1}
        gravity: {between: [1.6, 24.8], decimals: 1}
      defaults: {gravity: 9.81, max_iterations: 100}
    momentum_of:
      purpose: compute the momentum of a moving body
      wordings:
      - What's the momentum of a {mass} kg object moving at {velocity} m/s?
      - A cart travels at {velocity} meters per second and weighs {mass} kilograms. Calculate its momentum.
      values:
        mass: {between: [2, 2000]}
        velocity: {between: [2, 90]}
    spring_energy:
      purpose: compute the energy stored in a spring
      wordings:
      - How much energy is in a spring with a constant of {stiffness} N/m stretched by {extension} m?
      - A spring is pulled {extension} meters and its stiffness is {stiffness}. Find the stored energy.
      values:
        stiffness: {between: [50, 900]}
        extension: {between: [0.05, 0.95], decimals: 2}
      defaults: {scale_factor: 1.0}
    braking_distance:
      purpose: estimate how far a vehicle travels while it stops
      wordings:
      - A car at {initial_speed} m/s slows at {deceleration} m/s^2. How far does it go before stopping[, given a reaction time of {reaction_time} seconds]?
      - Work out the stopping distance from {initial_speed} m/s with a deceleration of {deceleration}.
      values:
        initial_speed: {between: [10, 60]}
        deceleration: {between: [2.0, 9.5], decimals: 1}
        reaction_time: {between: [0.5, 2.5], decimals: 1}
      defaults: {reaction_time: 0}
    photon_energy:
      purpose: compute the energy of a photon
      wordings:
      - What's the energy of a {wavelength_nm} nm photon[ in {unit}]?
      - Light has a wavelength of {wavelength_nm} nanometers. How much energy does each photon carry[, in {unit}]?
      values:
        wavelength_nm: {between: [200, 900]}
        unit: [[eV, electronvolts], [J, joules]]
      defaults: {unit: eV}
    buoyant_force:
      purpose: compute the upward force on a submerged object
      wordings:
      - What buoyant force acts on {volume} cubic meters submerged[ in {fluid}]?
      - An object displaces {volume} m³[ of {fluid}]. Find the upthrust.
      values:
        volume: {between: [0.1, 9.0], decimals: 1}
        fluid: [water, seawater, oil, mercury]
      defaults: {fluid: water}
    heat_needed:
      purpose: compute the heat that warms a substance
      wordings:
      - How much heat takes {mass_grams} g of {substance} from {start_temp} to {end_temp} degrees?
      - I want to warm {substance}, {mass_grams} grams of it, up to {end_temp}°C. It's {start_temp}°C now. How much energy is that?
      values:
        substance: material
        mass_grams: {between: [50, 5000]}
        start_temp: {between: [0, 30]}
        end_temp: {between: [40, 300]}
    lens_image_distance:
      purpose: find where a thin lens forms an image
      wordings:
      - An object is {object_distance} cm from a lens of focal length {focal_length} cm. Where's the image?
      - With a {focal_length} cm lens and an object distance of {object_distance} cm, find the image distance.
      values:
        focal_length: {between: [5, 60]}
        object_distance: {between: [10, 200]}
    coulomb_force:
      purpose: compute the force between two electric charges
      wordings:
      - What's the force between charges of {q1} C and {q2} C that are {separation} m apart[ in {medium}]?
      - Two charges, {q1} and {q2} coulombs, sit {separation} meters from each other[ in {medium}]. How hard do they push?
      values:
        q1: tiny
        q2: tiny
        separation: {between: [0.1, 5.0], decimals: 1}
        medium: [air, water, glass, oil]
      defaults: {medium: vacuum, tolerance: 0.001}
    projectile_range:
      purpose: compute how far a projectile flies
      wordings:
      - How far does a ball go if thrown at {speed} m/s at {angle} degrees[ from {launch_height} meters up]?
      - Find the range for a launch angle of {angle}° and a speed of {speed} m/s.
      values:
        speed: {between: [5, 120]}
        angle: {between: [10, 80]}
        launch_height: {between: [1, 50]}
      defaults: {launch_height: 0}
    pendulum_top_speed:
      purpose: compute a pendulum's speed at its lowest point
      wordings:
      - How fast does a {length} m pendulum move at the bottom if released at {release_angle} degrees?
      - Released from {release_angle}°, what speed does a pendulum of {length} meters reach?
      values:
        length: {between: [0.2, 9.0], decimals: 1}
        release_angle: {between: [5, 80]}
      defaults: {unit_system: SI}
    impulse_of_force:
      purpose: compute the impulse of a force
      wordings:
      - What impulse does {force} N give over {duration} s?
      - A push lasts {duration} seconds with a force of {force} N. Find the impulse.
      values:
        force: {between: [5.0, 900.0], decimals: 1}
        duration: {between: [0.1, 9.0], decimals: 1}
      defaults: {notation: decimal, max_iterations: 100}
    centripetal_force:
      purpose: compute the force that keeps a body in a circle
      wordings:
      - What force keeps a {mass} kg car at {speed} m/s on a bend of radius {radius} m?
      - A body of {mass} kg goes round a circle. Its speed is {speed} m/s, and the radius is {radius} meters. Find the centripetal force.
      values:
        mass: {between: [2, 2000]}
        speed: {between: [2, 90]}
        radius: {between: [2, 200]}
    projectile_flight_time:
      purpose: compute how long a projectile is in the air
      wordings:
      - How long is a ball airborne if kicked at {speed} m/s at {angle} degrees?
      - Find the time of flight for a launch at {angle}° and {speed} m/s.
      values:
        speed: {between: [5, 120]}
        angle: {between: [10, 80]}
electronics:
  split: train
  questions:
  - How does a transistor work?
  - Who won the war of the currents?
  - Why do batteries wear out?
  functions:
    parallel_resistance:
      purpose: combine resistors that are wired in parallel
      wordings:
      - What do resistors of {resistors} ohms come to in parallel?
      - Combine {resistors} ohm resistors in parallel.
      values:
        resistors: {several: {between: [10, 990]}}
      defaults: {tolerance: 0.001}
    led_resistor:
      purpose: choose the series resistor for an LED
      wordings:
      - Which resistor do I need for a {forward_voltage} V LED on a {supply_voltage} V supply[ at {current_ma} mA]?
      - I have {supply_voltage} volts and an LED that drops {forward_voltage}. Size the resistor[ for {current_ma} milliamps].
      values:
        supply_voltage: {between: [5, 24]}
        forward_voltage: {between: [1.8, 3.4], decimals: 1}
        current_ma: {between: [5, 30]}
      defaults: {current_ma: 20}
    battery_runtime:
      purpose: estimate how long a battery lasts
      wordings:
      - How long will a {capacity_mah} mAh battery run a {load_ma} mA load?
      - My gadget draws {load_ma} mA. What runtime do I get from {capacity_mah} mAh?
      values:
        capacity_mah: {between: [500, 20000], form: rounded}
        load_ma: {between: [20, 900]}
    rc_cutoff:
      purpose: compute the cutoff frequency of an RC filter
      wordings:
      - What's the cutoff of a filter with {resistance} ohms and {capacitance} farads?
      - Find the corner frequency for C = {capacitance} F and R = {resistance} Ω.
      values:
        resistance: {between: [100, 47000], form: rounded}
        capacitance: tiny
    wire_gauge:
      purpose: recommend a wire size for a circuit
      wordings:
      - What gauge of[ {material}] wire carries {amps} amps over {length_ft} feet?
      - I'm running {length_ft} ft of[ {material}] cable for a {amps} A circuit. How thick should it be?
      values:
        amps: {between: [5, 80]}
        length_ft: {between: [10, 300]}
        material: [copper, aluminum]
      defaults: {material: copper}
    find_datasheet:
      purpose: fetch the datasheet of a component
      wordings:
      - Get me the[ {manufacturer}] datasheet for the {part_number}.
      - Where are the specs of the {part_number}[ from {manufacturer}]?
      values:
        part_number: [NE555, LM317, ATmega328P, ESP32-S3, 2N2222, 74HC595]
        manufacturer: [Texas Instruments, Microchip, Espressif, onsemi]
    transformer_output:
      purpose: compute a transformer's secondary voltage
      wordings:
      - A transformer has {primary_turns} primary and {secondary_turns} secondary turns. What comes out with {primary_voltage} V in?
      - Feed {primary_voltage} volts to a coil of {primary_turns} turns. What's the voltage on the other, of {secondary_turns} turns?
      values:
        primary_voltage: {between: [110, 480]}
        primary_turns: {between: [100, 2000]}
        secondary_turns: {between: [10, 900]}
    appliance_running_cost:
      purpose: work out what an appliance costs to run
      wordings:
      - What does a {watts} watt heater cost if it's on {hours_per_day} hours a day[ at ${price_per_kwh} per kWh]?
      - Running {hours_per_day} hours daily at {watts} W, what's my bill[ if a kWh costs {price_per_kwh}]?
      values:
        watts: {between: [40, 3000]}
        hours_per_day: {between: [1, 24]}
        price_per_kwh: {between: [0.08, 0.45], decimals: 2}
      defaults: {price_per_kwh: 0.15, notation: decimal}
chemistry:
  split: train
  questions:
  - Why does ice float?
  - Who made the first periodic table?
  - What makes fireworks different colours?
  functions:
    molar_mass:
      purpose: give the molar mass of a compound
      wordings:
      - What's the molar mass of {formula}?
      - How many grams does a mole of {formula} weigh?
      values:
        formula: [H2O, NaCl, C6H12O6, H2SO4, CaCO3, NH3, CO2, KMnO4]
    dilution_volume:
      purpose: work out how much stock solution a dilution needs
      wordings:
      - How much {stock_molarity} M stock makes {final_volume_ml} mL of a {target_molarity} M solution?
      - I need {final_volume_ml} ml at {target_molarity} molar, from a bottle of {stock_molarity} molar. How much do I take?
      values:
        stock_molarity: {between: [1.0, 12.0], decimals: 1}
        target_molarity: {between: [0.05, 0.95], decimals: 2}
        final_volume_ml: {between: [50, 2000]}
      defaults: {tolerance: 0.001, unit_system: SI}
    element_property:
      purpose: look up a property of a chemical element
      wordings:
      - What is the {property} of {element}?
      - Look up {element} and tell me its {property}.
      values:
        element: element
        property: [[melting_point, melting point], [boiling_point, boiling point], density, [atomic_number, atomic number], electronegativity]
    solution_ph:
      purpose: compute the pH of an acid solution
      wordings:
      - What's the pH of {concentration} M {acid}?
      - How acidic is {acid} at {concentration} mol/L?
      values:
        acid: [hydrochloric acid, acetic acid, nitric acid, citric acid]
        concentration: {between: [0.01, 0.99], decimals: 2}
      defaults: {max_iterations: 100, tolerance: 0.001}
    balance_reaction:
      purpose: balance a chemical equation
      wordings:
      - Balance the reaction of {reactants} giving {products}.
      - What are the coefficients when {products} form from {reactants}?
      values:
        reactants: {several: [H2, O2, CH4, Fe, HCl, NaOH, N2]}
        products: {several: [H2O, CO2, NaCl, Fe2O3, NH3]}
      defaults: {precision: 2}
    half_life_remaining:
      purpose: compute how much of an isotope is left
      wordings:
      - How much of {initial_grams} g of {isotope} is left after {years} years?
      - After {years} years, what remains of a {initial_grams} gram sample of {isotope}?
      values:
        isotope: [carbon-14, iodine-131, cesium-137, radium-226]
        initial_grams: {between: [5, 900]}
        years: {between: [1, 9000]}
      defaults: {unit_system: SI, tolerance: 0.001}
    gas_volume:
      purpose: compute the volume of an ideal gas
      wordings:
      - What volume do {moles} moles of gas take at {temperature_k} K[ and {pressure_atm} atm]?
      - At {temperature_k} kelvin[ under {pressure_atm} atmospheres], how many liters is {moles} mol of an ideal gas?
      values:
        moles: {between: [0.5, 9.5], decimals: 1}
        temperature_k: {between: [200, 600]}
        pressure_atm: {between: [1.5, 8.0], decimals: 1}
      defaults: {pressure_atm: 1}
    safety_sheet:
      purpose: get the hazards and handling rules of a chemical
      wordings:
      - Is {chemical} dangerous? Get its safety sheet[ in {language}].
      - I need the[ {language}] handling instructions for {chemical}.
      values:
        chemical: [acetone, bleach, ammonia, toluene, sodium hydroxide, methanol]
        language: langcode
      defaults: {language: en}
biology:
  split: train
  questions:
  - Why do we dream?
  - Are viruses alive?
  - How do birds know where to migrate?
  functions:
    transcribe_dna:
      purpose: turn a DNA sequence into messenger RNA
      wordings:
      - Transcribe {sequence} into RNA[ {reverse}].
      - What mRNA does the DNA {sequence} give[ {reverse}]?
      values:
        sequence: dna
        reverse: [[true, from the reverse strand], [false, from the forward strand]]
      defaults: {reverse: false}
    gene_summary:
      purpose: describe what a gene does
      wordings:
      - What does the {symbol} gene do[ in the {species}]?
      - Summarise[ {species}] gene {symbol}.
      values:
        symbol: [BRCA2, TP53, CFTR, APOE, MYC, FOXP2]
        species: [mouse, zebrafish, rat, chicken]
      defaults: {species: human}
    species_status:
      purpose: give the conservation status of a species
      wordings:
      - Is the {species} endangered[ in {region}]?
      - Look up how threatened the {species} is[ in {region}].
      values:
        species: animal
        region: country
    colony_size:
      purpose: project the size of a bacterial culture
      wordings:
      - Starting with {initial_cells} cells that double every {doubling_minutes} minutes, how many are there after {hours} hours?
      - Project {hours} hours of growth for {initial_cells} bacteria with a doubling time of {doubling_minutes} min.
      values:
        initial_cells: {between: [100, 50000], form: rounded}
        doubling_minutes: {between: [15, 90]}
        hours: {between: [1, 24]}
      defaults: {verbose: false}
    animal_diet:
      purpose: say what an animal eats
      wordings:
      - What does the {animal} eat?[ Tell me {detailed}.]
      - Describe[ {detailed}] the diet of the {animal}.
      values:
        animal: animal
        detailed: [[true, in detail], [false, briefly]]
      defaults: {detailed: false}
    bird_from_sighting:
      purpose: suggest birds that fit a sighting
      wordings:
      - I saw a[ {size}] {color} bird in the {habitat}. What could it be?
      - Which[ {size}] {habitat} birds are {color}?
      values:
        color: color
        habitat: [forest, wetland, garden, coast, grassland]
        size: [small, medium, large]
    organelle_role:
      purpose: explain the job of a part of the cell
      wordings:
      - What does the {organelle} do[ in {cell_type} cells]?
      - Explain the role of the {organelle}[ in a {cell_type} cell].
      values:
        organelle: [ribosome, lysosome, Golgi apparatus, nucleus, chloroplast, vacuole]
        cell_type: [plant, animal, yeast]
      defaults: {use_cache: true}
    offspring_odds:
      purpose: give the chances of each genotype in a cross
      wordings:
      - What offspring come from a {mother} mother and a {father} father?
      - Cross a father who is {father} with a mother who is {mother}.
      values:
        mother: [AA, Aa, aa, Bb, bb]
        father: [AA, Aa, aa, Bb, BB]
astronomy:
  split: train
  questions:
  - Is there life on other planets?
  - What happens inside a black hole?
  - Why was Pluto demoted?
  functions:
    moon_phase:
      purpose: give the phase of the moon on a day
      wordings:
      - What phase is the moon in on {date}?
      - Will there be a full moon on {date}?
      values:
        date: date
      defaults: {output: json}
    weight_on_planet:
      purpose: compute what something weighs on another planet
      wordings:
      - I weigh {earth_weight} kg. What would that be on {planet}?
      - On {planet}, how heavy is something that is {earth_weight} kilos here?
      values:
        earth_weight: {between: [20, 200]}
        planet: planet
    next_eclipse:
      purpose: find the next eclipse that can be seen from a place
      wordings:
      - When's the next[ {kind}] eclipse visible from {location}?
      - I live in {location}. When can I see an eclipse[, a {kind} one]?
      values:
        location: city
        kind: [solar, lunar]
      defaults: {kind: solar, use_cache: true}
    star_facts:
      purpose: look up a star's distance, size and brightness
      wordings:
      - Tell me about the star {star_name}[, especially its {fields}].
      - Look up[ the {fields} of] {star_name}.
      values:
        star_name: [Sirius, Vega, Betelgeuse, Polaris, Rigel, Antares]
        fields: {several: [distance, mass, radius, luminosity, age]}
      defaults: {use_cache: true}
    satellite_passes:
      purpose: list when a satellite passes overhead
      wordings:
      - When does {satellite} pass over {city}[ in the next {days} days]?
      - I want to spot {satellite} from {city}. List the passes[ for {days} days].
      values:
        satellite: [ISS, Hubble, Tiangong, NOAA-19]
        city: city
        days: {between: [2, 10]}
      defaults: {days: 1, verbose: false}
    telescope_magnification:
      purpose: compute a telescope's magnification
      wordings:
      - What power does a {eyepiece_mm} mm eyepiece give on a {telescope_focal_mm} mm scope?
      - My telescope's focal length is {telescope_focal_mm} mm and the eyepiece is {eyepiece_mm} mm. How much does it magnify?
      values:
        telescope_focal_mm: {between: [400, 2500]}
        eyepiece_mm: {between: [4, 40]}
    orbital_period:
      purpose: compute how long an orbit takes
      wordings:
      - How long is one orbit at {altitude_km} km[ above {body}]?
      - Find the period of a satellite {altitude_km} kilometers up[ around {body}].
      values:
        altitude_km: {between: [200, 36000], form: rounded}
        body: planet
      defaults: {body: Earth, verbose: false}
    rocket_launches:
      purpose: list planned rocket launches
      wordings:
      - What are the next[ {limit}] {agency} launches?
      - Show[ {limit}] upcoming launches by {agency}.
      values:
        agency: [NASA, SpaceX, ESA, ISRO, JAXA]
        limit: {between: [2, 20]}
      defaults: {limit: 5, offset: 0}
health:
  split: train
  questions:
  - Is coffee bad for you?
  - Why do we get hiccups?
  - How were vaccines invented?
  - What is a normal body temperature?
  - How does the heart pump blood?
  functions:
    daily_water_need:
      purpose: estimate how much water a person should drink
      wordings:
      - I weigh {weight_kg} kg[ and my activity is {activity}]. How much water should I drink?
      - What's the daily water intake for someone of {weight_kg} kilos[ with {activity} activity]?
      values:
        weight_kg: {between: [40, 130]}
        activity: [low, moderate, high]
      defaults: {activity: moderate}
    resting_metabolism:
      purpose: estimate the calories that a body burns at rest
      wordings:
      - What's the resting calorie burn of a {age}-year-old {sex} who is {height} cm and {weight} kg?
      - I'm {sex}, {age}, weigh {weight} kg and stand {height} cm tall. Calculate my basal metabolism.
      values:
        weight: {between: [45, 130]}
        height: {between: [150, 200]}
        age: {between: [18, 85]}
        sex: [male, female]
      defaults: {output: json}
    drug_interactions:
      purpose: check whether medicines are safe together
      wordings:
      - Is it safe to take {drugs} together?
      - Check {drugs} for interactions.
      values:
        drugs: {several: drug}
    book_doctor_visit:
      purpose: book an appointment with a doctor
      wordings:
      - Book me a {specialty} in {city} on {date}[ at {time}].
      - I need to see a {specialty} on {date}[, ideally at {time}]. I'm in {city}.
      values:
        specialty: [dermatologist, cardiologist, dentist, pediatrician, neurologist]
        city: place
        date: date
        time: time
    log_blood_pressure:
      purpose: record a blood pressure reading
      wordings:
      - Log my blood pressure as {systolic} over {diastolic}[, pulse {pulse}].
      - This morning I measured {systolic}/{diastolic}[ with a heart rate of {pulse}]. Save that.
      values:
        systolic: {between: [95, 170]}
        diastolic: {between: [55, 105]}
        pulse: {between: [50, 110]}
    refill_prescription:
      purpose: ask a pharmacy to refill a prescription
      wordings:
      - Refill my {dose_mg} mg {medication}[ at {pharmacy}].
      - I'm out of {medication}, the {dose_mg} milligram ones. Order more[ from {pharmacy}].
      values:
        medication: drug
        dose_mg: {between: [5, 500]}
        pharmacy: [Walgreens, Boots, CVS, Rite Aid]
      defaults: {output: json}
    getLabResults:
      purpose: fetch a patient's laboratory results
      wordings:
      - Get the[ {status}] {test} results for patient {patientId}.
      - What did the {test} test show for {patientId}?[ Only {status} ones.]
      values:
        patientId: code
        test: [cholesterol, glucose, thyroid, iron, vitamin D]
        status: [pending, final, amended]
      defaults: {status: final}
    symptom_checker:
      purpose: list possible causes of symptoms
      wordings:
      - I've had {symptoms}[ for {duration_days} days]. What might it be?
      - What could cause {symptoms}[ lasting {duration_days} days]?
      values:
        symptoms: {several: [headache, fever, cough, nausea, dizziness, sore throat, fatigue]}
        duration_days: {between: [1, 21]}
      defaults: {page: 1}
    due_date:
      purpose: estimate when a baby is due
      wordings:
      - My last period began on {last_period}[ and my cycle is {cycle_days} days]. When's the baby due?
      - Estimate a due date from {last_period}.
      values:
        last_period: date
        cycle_days: {between: [24, 35]}
      defaults: {cycle_days: 28}
    record_sleep:
      purpose: record a night's sleep
      wordings:
      - I slept {quality} for {hours} hours.[ Also, {woke_at_night}.] Log it.
      - Please note {hours} hours of sleep. I slept {quality}.
      values:
        hours: {between: [4.0, 10.0], decimals: 1}
        quality: [[POOR, badly], [FAIR, so-so], [GOOD, well]]
        woke_at_night: [[true, I woke up in the night], [false, I slept straight through]]
      defaults: {woke_at_night: false, use_cache: true}
    heart_risk_score:
      purpose: estimate the risk of heart disease
      wordings:
      - My father is {age}. He {smoker}, {diabetic} and {exercises}. What's his heart risk?
      - Score the cardiac risk of a patient aged {age} who {exercises}, {smoker} and {diabetic}.
      values:
        age: {between: [30, 85]}
        smoker: [[true, smokes], [false, does not smoke]]
        diabetic: [[true, has diabetes], [false, has no diabetes]]
        exercises: [[true, exercises often], [false, never exercises]]
      defaults: {locale: en-US}
fitness:
  split: train
  questions:
  - Is it better to run in the morning?
  - Why do muscles get sore?
  - Who ran the first marathon?
  functions:
    running_pace:
      purpose: compute the pace of a run
      wordings:
      - I ran {distance_km} km in {minutes} minutes. What was my pace?
      - What pace finishes {distance_km} kilometers in {minutes} min?
      values:
        distance_km: {between: [3.0, 42.0], decimals: 1}
        minutes: {between: [15, 280]}
    calories_burned:
      purpose: estimate the calories that an exercise burns
      wordings:
      - How many calories does {duration} minutes of {exercise} burn[ at {weight_lbs} lbs]?
      - I did {exercise} for {duration} minutes[ and weigh {weight_lbs} pounds]. What did I burn?
      values:
        exercise: [swimming, cycling, rowing, yoga, hiking, boxing, jogging]
        duration: {between: [10, 120]}
        weight_lbs: {between: [110, 260]}
      defaults: {locale: en-US}
    one_rep_max:
      purpose: estimate the heaviest single lift
      wordings:
      - I can[ {lift}] do {reps} reps at {weight} kg. What's my max?
      - Estimate my one-rep max from {weight} kg for {reps}[ on the {lift}].
      values:
        weight: {between: [30, 200]}
        reps: {between: [2, 12]}
        lift: [bench press, squat, deadlift]
      defaults: {output: json}
    workout_plan:
      purpose: build a weekly training plan
      wordings:
      - Make me a {days_per_week}-day weekly plan for {goal}[ using {equipment}].
      - My aim is {goal} and I can train {days_per_week} times a week.[ I own {equipment}.] Build a routine.
      values:
        goal: [strength, endurance, [weight_loss, weight loss], flexibility]
        days_per_week: {between: [2, 6]}
        equipment: {several: [dumbbells, kettlebell, treadmill, resistance bands, barbell]}
    find_gym_class:
      purpose: find a fitness class nearby
      wordings:
      - Find a {class_type} class in {location}[ on {weekday}].
      - Any[ {weekday}] {class_type} sessions around {location}?
      values:
        class_type: [pilates, spin, yoga, crossfit, zumba]
        location: city
        weekday: weekday
    heart_rate_zones:
      purpose: give the heart rate zones for training
      wordings:
      - What are my training zones at age {age}[ with a resting pulse of {resting_rate}]?
      - I'm {age} years old. Work out my heart rate zones.
      values:
        age: {between: [16, 75]}
        resting_rate: {between: [42, 85]}
      defaults: {resting_rate: 60}
    step_count:
      purpose: get the steps that a user took on a day
      wordings:
      - How many steps did user {user_id} take on {date}?
      - Pull the {date} step total for user ID {user_id}.
      values:
        user_id: number
        date: date
      defaults: {offset: 0}
    hiking_trails:
      purpose: find hiking trails
      wordings:
      - Find[ {difficulty}] trails in {area}[ under {max_miles} miles][ {dog_friendly}].
      - Where can I hike in {area}?[ Keep it to {max_miles} miles.][ I'd like something {difficulty}.]
      values:
        area: park
        difficulty: [easy, moderate, hard]
        max_miles: {between: [2, 20]}
        dog_friendly: [[true, that allow dogs], [false, whether or not dogs are allowed]]
      defaults: {dog_friendly: false}
cooking:
  split: train
  questions:
  - Why do onions make you cry?
  - Where does pizza come from?
  - Is a tomato a fruit?
  functions:
    recipes_by_ingredients:
      purpose: find recipes that use some ingredients
      wordings:
      - What[ {diet} dish] can I cook with {ingredients}[ in under {max_minutes} minutes]?
      - I have {ingredients}. Suggest a[ {diet}] recipe[ that takes at most {max_minutes} minutes].
      values:
        ingredients: {several: ingredient}
        diet: diet
        max_minutes: {between: [10, 90]}
      defaults: {page: 1}
    scale_recipe:
      purpose: scale a recipe to another number of servings
      wordings:
      - Scale the {recipe} recipe to {servings} servings.
      - I'm making {recipe} for {servings} people. Adjust the quantities.
      values:
        recipe: dish
        servings: {between: [2, 24]}
    kitchen_convert:
      purpose: convert between kitchen measures
      wordings:
      - How many {to_unit} are in {quantity} {from_unit}[ of {ingredient}]?
      - Convert {quantity} {from_unit}[ of {ingredient}] to {to_unit}.
      values:
        quantity: {between: [1, 16]}
        from_unit: [cups, tablespoons, ounces, teaspoons, pints]
        to_unit: [grams, milliliters, liters]
        ingredient: [flour, sugar, butter, milk, rice]
    roasting_time:
      purpose: say how long to roast a joint of meat
      wordings:
      - How long do I roast {weight_kg} kg of {meat}[ for {doneness}]?
      - I've got a {weight_kg} kilo {meat} joint[ and like it {doneness}]. What's the oven time?
      values:
        meat: [chicken, beef, lamb, pork, turkey]
        weight_kg: {between: [1.0, 7.5], decimals: 1}
        doneness: [rare, medium, [well_done, well done]]
      defaults: {doneness: medium}
    substitute_for:
      purpose: suggest a replacement for an ingredient
      wordings:
      - What can I use instead of {ingredient}[ in {dish}]?
      - I'm out of {ingredient}[ and I'm making {dish}]. Any substitutes?
      values:
        ingredient: ingredient
        dish: dish
    wine_pairing:
      purpose: suggest a wine for a dish
      wordings:
      - Which[ {color}] wine goes with {dish}[ for under ${max_price}]?
      - We're having {dish} tonight. Pick a[ {color}] wine.
      values:
        dish: dish
        max_price: {between: [10, 90]}
        color: [red, white, [rose, rosé]]
    food_nutrients:
      purpose: give the nutrients in a food
      wordings:
      - How much nutrition is in[ {grams} g of] {food}?[ I care about {nutrients}.]
      - Look up[ the {nutrients} in] {food}[, for a {grams} gram portion].
      values:
        food: ingredient
        grams: {between: [20, 500]}
        nutrients: {several: [protein, fat, fiber, sugar, calories, iron]}
      defaults: {grams: 100}
    meal_plan:
      purpose: plan meals for several days
      wordings:
      - Plan {days} days of meals at {calories_per_day} calories[ without {exclude}].
      - I want a {calories_per_day} calorie menu for {days} days.[ I can't eat {exclude}.]
      values:
        days: {between: [2, 14]}
        calories_per_day: {between: [1400, 3200], form: rounded}
        exclude: {several: ingredient}
dining:
  split: train
  questions:
  - How much should one tip in Japan?
  - What is a Michelin star?
  - Why is sushi so expensive?
  - Who invented the sandwich?
  - What is umami?
  functions:
    reserve_table:
      purpose: reserve a table at a restaurant
      wordings:
      - Get us a table for {party_size} at {restaurant} at {time}[ on {date}].
      - Reserve {restaurant} for {time}[ on {date}]; there will be {party_size} of us.
      values:
        restaurant: restaurant
        party_size: {between: [2, 12]}
        time: time
        date: date
    places_to_eat:
      purpose: search for restaurants
      wordings:
      - Find[ {price_range}] {cuisine} food in {location}[ rated at least {min_rating}].
      - I'm hungry and in {location}. Any[ {price_range}] {cuisine} places?
      values:
        cuisine: cuisine
        location: place
        price_range: [cheap, moderate, expensive]
        min_rating: {between: [3.0, 4.8], decimals: 1}
      defaults: {use_cache: true}
    order_delivery:
      purpose: order food for delivery
      wordings:
      - Order {items} from {restaurant} to {address}.
      - Have {restaurant} bring {items}. I'm at {address}.
      values:
        restaurant: restaurant
        items: {several: dish}
        address: address
    split_bill:
      purpose: divide a bill among diners
      wordings:
      - Split ${total} between {people} people[ with a {tip_percent}% tip].
      - There are {people} of us and the check is {total}. What does each pay[ if we tip {tip_percent} percent]?
      values:
        total: {between: [20.0, 480.0], decimals: 2}
        people: {between: [2, 10]}
        tip_percent: {between: [10, 25]}
      defaults: {tip_percent: 0}
    customise_coffee:
      purpose: order a coffee as the customer likes it
      wordings:
      - I'd like a {options.size} {drink}[ with {options.milk} milk][, {options.iced}].
      - One {drink} please, {options.size}[, {options.iced}][, and make it {options.milk} milk].
      values:
        drink: [latte, cappuccino, americano, flat white, mocha]
        options.size: [small, medium, large]
        options.milk: [whole, oat, soy, almond]
        options.iced: [[true, iced], [false, hot]]
      defaults: {locale: en-US}
    get_menu:
      purpose: show a restaurant's menu
      wordings:
      - What's on the[ {meal}] menu at {restaurant_name}?
      - Show me what {restaurant_name} serves[ for {meal}].
      values:
        restaurant_name: restaurant
        meal: [breakfast, lunch, dinner]
    post_review:
      purpose: post a review of a restaurant
      wordings:
      - Give {place} {stars} stars[ and say "{comment}"].
      - 'Leave a {stars}-star review for {place}[: ''{comment}''].'
      values:
        place: restaurant
        stars: {between: [1, 5]}
        comment: opinion
    hygiene_rating:
      purpose: look up a restaurant's last health inspection
      wordings:
      - Did {name} in {city} pass its health inspection?
      - How clean is the kitchen at {name}, {city}?
      values:
        name: restaurant
        city: city
    reservar_mesa:
      purpose: reserva una mesa en un restaurante
      wordings:
      - Quiero una mesa para {personas} en {restaurante}[, {terraza}].
      - Somos {personas}. Reserva en {restaurante}[ {terraza}].
      values:
        restaurante: restaurant
        personas: {between: [11, 20]}
        terraza: [[true, en la terraza], [false, dentro]]
      defaults: {terraza: false}
    food_trucks_nearby:
      purpose: find food trucks
      wordings:
      - Find {diets} food trucks in {city}[ {open_now}].
      - I'm in {city} and only eat {diets}. Any street food?
      values:
        city: city
        diets: {several: [[Vegan, vegan], [Halal, halal], [Kosher, kosher], [Gluten-free, gluten-free]]}
        open_now: [[true, that are open now], [false, open or not]]
      defaults: {open_now: false}
shopping:
  split: train
  questions:
  - Why do prices end in 99?
  - What was the first thing sold online?
  - Is Black Friday worth it?
  functions:
    search_catalog:
      purpose: search a shop's products
      wordings:
      - Look for a[ {color}] {query}[ under ${max_price}][, sorted by {sort_by}].
      - I'm shopping for a {query}[ in {color}].[ My budget is {max_price} dollars.]
      values:
        query: product
        max_price: {between: [15, 900]}
        color: color
        sort_by: [price, rating, newest]
      defaults: {sort_by: relevance}
    add_to_basket:
      purpose: put a product in the shopping basket
      wordings:
      - Add[ {quantity} of] item {sku} to my basket[ in {size}].
      - Put {sku} in the cart[, size {size}][, quantity {quantity}].
      values:
        sku: code
        quantity: {between: [2, 12]}
        size: [[S, small], [M, medium], [L, large], [XL, extra large]]
      defaults: {quantity: 1}
    track_parcel:
      purpose: say where a parcel is
      wordings:
      - Where is my[ {carrier}] package {tracking_number}?
      - Track {tracking_number}[ with {carrier}].
      values:
        tracking_number: code
        carrier: [UPS, FedEx, DHL, USPS, Royal Mail]
      defaults: {page: 1}
    start_return:
      purpose: begin the return of a purchase
      wordings:
      - I want to return order {order_id}; it was {reason}.[ Refund it to {refund_to}.]
      - 'Order #{order_id} is {reason}. Start a return[ with the money going to {refund_to}].'
      values:
        order_id: number
        reason: [damaged, [wrong_size, the wrong size], [not_needed, no longer needed], late]
        refund_to: [[card, my card], [store_credit, store credit]]
      defaults: {refund_to: card}
    compare_prices:
      purpose: compare a product's price across shops
      wordings:
      - Compare {product} prices at {stores}.
      - Which of {stores} has the cheapest {product}?
      values:
        product: product
        stores: {several: store}
      defaults: {use_cache: true}
    sale_price:
      purpose: compute a price after a discount
      wordings:
      - What's ${price} with {discount}% off?
      - A coat is {discount} percent off its {price} dollar tag. What do I pay?
      values:
        price: {between: [10.0, 900.0], decimals: 2}
        discount: {between: [5, 70]}
    store_hours:
      purpose: give a shop's opening hours
      wordings:
      - When is {store} in {city} open[ on {day}]?
      - What time does the {city} {store} close[ on {day}]?
      values:
        store: store
        city: city
        day: weekday
    check_stock:
      purpose: check whether a shop has a product
      wordings:
      - Does branch {store_id} have a {item} in stock?
      - Check availability of the {item} at store {store_id}.
      values:
        item: product
        store_id: number
    apply_coupon:
      purpose: apply a discount code to a basket
      wordings:
      - Use the code {coupon} on cart {cart_id}.
      - My basket is {cart_id}. Apply {coupon}.
      values:
        cart_id: code
        coupon: [SAVE10, WELCOME, SPRING25, FREESHIP, VIP2024]
music:
  split: train
  questions:
  - Why do minor keys sound sad?
  - Who invented the piano?
  - What makes a song catchy?
  functions:
    play_track:
      purpose: play a song
      wordings:
      - Play {title}[ by {artist}][ on the {device}].
      - I want to hear '{title}'[ from {artist}].
      values:
        title: song
        artist: artist
        device: [kitchen speaker, TV, phone, car]
    artist_albums:
      purpose: list an artist's albums
      wordings:
      - Which albums has {artist} released[ since {since_year}]?
      - Show the discography of {artist}[ from {since_year} onwards].
      values:
        artist: artist
        since_year: {between: [1970, 2020]}
      defaults: {locale: en-US}
    transpose_chords:
      purpose: move chords to another key
      wordings:
      - Transpose {chords} up {semitones} semitones.
      - Shift the chords {chords} by {semitones} half steps.
      values:
        chords: {several: [C, G, Am, F, Dm, E7, Bb]}
        semitones: {between: [1, 11]}
      defaults: {page: 1}
    notes_in_scale:
      purpose: list the notes of a scale
      wordings:
      - Which notes are in the {root}[ {mode}] scale?
      - Spell out the[ {mode}] scale starting on {root}.
      values:
        root: [C, D, E, F, G, A, B, F#, Bb]
        mode: [major, minor, dorian, pentatonic]
      defaults: {mode: major}
    gig_tickets:
      purpose: find tickets for a concert
      wordings:
      - Find[ {tickets}] tickets for {performer} in {city}.
      - Is {performer} playing {city}? I'd like to go[, and need {tickets} seats].
      values:
        performer: artist
        city: city
        tickets: {between: [2, 8]}
      defaults: {tickets: 1}
    build_playlist:
      purpose: make a playlist
      wordings:
      - Make a {length_minutes}-minute {genre} playlist[ called {name}].
      - Put together {length_minutes} minutes of {genre}[ and name it '{name}'].
      values:
        genre: musicgenre
        length_minutes: {between: [15, 180]}
        name: [Road Trip, Deep Focus, Sunday Morning, Gym Mix]
      defaults: {locale: en-US, page: 1}
    metronome_start:
      purpose: start a metronome
      wordings:
      - Start a click at {bpm} bpm[ with {beats_per_bar} beats to the bar].
      - Give me a tempo of {bpm}.
      values:
        bpm: {between: [50, 200]}
        beats_per_bar: {between: [2, 7]}
      defaults: {beats_per_bar: 4, timeout_ms: 5000}
    song_lyrics:
      purpose: fetch the words of a song
      wordings:
      - What are the lyrics to {song} by {singer}?
      - Get the words of {singer}'s "{song}".
      values:
        song: song
        singer: artist
    guitar_price:
      purpose: estimate the price of a used instrument
      wordings:
      - What's a used {brand} {model} worth[ in {condition} condition]?
      - Price my[ {condition}] {model} made by {brand}.
      values:
        brand: [Fender, Gibson, Yamaha, Ibanez, Martin]
        model: [Telecaster, SG, Pacifica, D-28, Jazzmaster]
        condition: [mint, good, worn]
      defaults: {condition: good}
film:
  split: train
  questions:
  - Why are they called the Oscars?
  - What was the first film with sound?
  - Are remakes ever better?
  functions:
    cinema_showtimes:
      purpose: list when a film is showing
      wordings:
      - When is {movie} showing in {location}[ on {date}][ in {format}]?
      - I'd like to see {movie}[ in {format}] somewhere in {location}. What times are there?
      values:
        movie: film
        location: place
        date: date
        format: [standard, [3d, 3D], [imax, IMAX]]
      defaults: {format: standard}
    film_cast:
      purpose: list the actors in a film
      wordings:
      - Who stars in {title}[ from {year}]?
      - Get the cast of the[ {year}] movie '{title}'.
      values:
        title: film
        year: {between: [1970, 2024]}
    recommend_shows:
      purpose: recommend series to watch
      wordings:
      - Recommend[ {count}] {genre} series[ on {service}].
      - I'm in the mood for {genre}. What should I binge[ on {service}]?
      values:
        genre: filmgenre
        service: [Netflix, Hulu, Disney+, Prime Video]
        count: {between: [2, 12]}
      defaults: {count: 5, locale: en-US}
    box_office:
      purpose: report what a film earned
      wordings:
      - How much did {film} make[ in the {market} market]?
      - Get the[ {market}] box office takings for {film}.
      values:
        film: film
        market: [domestic, international, worldwide]
      defaults: {market: worldwide, timeout_ms: 5000, page: 1}
    director_filmography:
      purpose: list the films of a director
      wordings:
      - What has {director} directed[ with a rating above {min_rating}]?
      - List films by {director}.
      values:
        director: [Greta Gerwig, Akira Kurosawa, Denis Villeneuve, Agnes Varda, Spike Lee, Bong Joon-ho]
        min_rating: {between: [5.0, 8.5], decimals: 1}
    fetch_subtitles:
      purpose: download subtitles for a film
      wordings:
      - Get {lang} subtitles for {title}.
      - I need {title} subtitled in {lang}.
      values:
        title: film
        lang: langcode
      defaults: {locale: en-US, use_cache: true}
    episode_summary:
      purpose: summarise an episode of a series
      wordings:
      - What happens in season {season}, episode {episode} of {series}?
      - Recap episode {episode} from {series} season {season}.
      values:
        series: [The Wire, Fargo, Succession, Dark, The Crown, Severance]
        season: {between: [1, 6]}
        episode: {between: [1, 12]}
      defaults: {locale: en-US}
    theatre_seats:
      purpose: book seats for a play
      wordings:
      - Book {seats} seats for {play}[ in the {section}].
      - We'd like to see {play}. Get {seats}[ {section}] tickets.
      values:
        play: [Hamlet, The Crucible, Wicked, Waiting for Godot, Hadestown]
        seats: {between: [1, 8]}
        section: [stalls, circle, balcony]
sport:
  split: train
  questions:
  - Why is a marathon that length?
  - What is the offside rule?
  - Who invented basketball?
  functions:
    league_table:
      purpose: get the standings of a league
      wordings:
      - Show the {league} standings[ for {season}].
      - Who's top of the {league}[ in the {season} season]?
      values:
        league: league
        season: {between: [2005, 2025]}
    head_to_head:
      purpose: give the past results between two teams
      wordings:
      - How have {team_a} done against {team_b}[ in their last {last} meetings]?
      - Get the[ last {last}] results of {team_a} vs {team_b}.
      values:
        team_a: team
        team_b: team
        last: {between: [2, 15]}
      defaults: {last: 5}
    athlete_numbers:
      purpose: get a player's statistics
      wordings:
      - What are {player}'s numbers[ for {year}]?[ I want {stats}.]
      - Look up[ the {stats} of] {player}[ in {year}].
      values:
        player: athlete
        stats: {several: [points, assists, goals, wins, minutes, rebounds]}
        year: {between: [2008, 2025]}
    upcoming_fixtures:
      purpose: list a team's next games
      wordings:
      - When do {team} play next?[ Show {count} games.]
      - List the next[ {count}] games for {team}[, {home_only}].
      values:
        team: team
        count: {between: [2, 10]}
        home_only: [[true, at home only], [false, home and away]]
      defaults: {count: 3, home_only: false, offset: 0}
    medal_count:
      purpose: count a country's Olympic medals
      wordings:
      - How many[ {medal}] medals did {country} win in {year}?
      - Get the {year} Olympic[ {medal}] tally for {country}.
      values:
        country: country
        year: [1996, 2000, 2004, 2008, 2012, 2016]
        medal: [gold, silver, bronze]
    book_court:
      purpose: book a court at a sports centre
      wordings:
      - Book a {sport} court at {start_time}[ for {hours} hours].
      - We want to play {sport} from {start_time}.[ Make it {hours} hours.]
      values:
        sport: [tennis, squash, badminton, padel]
        start_time: time
        hours: {between: [2, 4]}
      defaults: {hours: 1}
    golf_handicap:
      purpose: compute a golf handicap
      wordings:
      - What's my handicap from rounds of {scores} on a course rated {course_rating}?
      - The course rating is {course_rating} and I shot {scores}. Work out the handicap.
      values:
        scores: {several: {between: [70, 110]}}
        course_rating: {between: [67.0, 75.0], decimals: 1}
    world_record:
      purpose: look up the world record in an event
      wordings:
      - What's the {event} world record for {category}?
      - Who holds the {category}'s record in the {event}?
      values:
        event: [100m sprint, long jump, marathon, pole vault, 200m butterfly]
        category: [men, women]
      defaults: {locale: en-US}
games:
  split: train
  questions:
  - Is chess a sport?
  - What was the first video game?
  - Why do people enjoy losing at hard games?
  functions:
    chess_opening_lookup:
      purpose: name the chess opening that some moves lead to
      wordings:
      - Which opening is {moves}?
      - Name the chess line that goes {moves}.
      values:
        moves: {several: [e4, e5, Nf3, d4, c5, Nc6, Bb5, c4]}
    game_reviews:
      purpose: get the review score of a video game
      wordings:
      - How well was {game} reviewed[ on {platform}]?
      - Get the score for[ the {platform} version of] {game}.
      values:
        game: game
        platform: platform
      defaults: {timeout_ms: 5000}
    player_achievements:
      purpose: list what a player has unlocked in a game
      wordings:
      - What has {gamertag} unlocked in {game_title}?
      - Show the {game_title} trophies of player {gamertag}.
      values:
        gamertag: username
        game_title: game
      defaults: {page: 1}
    board_games_for:
      purpose: suggest board games for a group
      wordings:
      - Suggest a[ {style}] board game for {players} players[ that takes under {max_minutes} minutes].
      - There are {players} of us for game night. What[ {style} game] should we play?
      values:
        players: {between: [2, 8]}
        max_minutes: {between: [20, 180]}
        style: [strategy, party, cooperative, trivia]
      defaults: {timeout_ms: 5000}
    deal_cards:
      purpose: shuffle a deck and deal hands
      wordings:
      - Deal {cards_each} cards each to {hands} players[, {jokers}].
      - Shuffle[ {jokers}] and give {hands} people {cards_each} cards.
      values:
        hands: {between: [2, 8]}
        cards_each: {between: [2, 13]}
        jokers: [[true, with jokers], [false, without jokers]]
      defaults: {jokers: false, output: json}
    create_character:
      purpose: create a character for a role-playing game
      wordings:
      - Create a[ level {level}] {race} {character_class} named {name}.
      - My new character is {name}, a {character_class} of the {race} race[, starting at level {level}].
      values:
        name: first
        race: [elf, dwarf, human, orc, halfling]
        character_class: [wizard, rogue, cleric, ranger, bard]
        level: {between: [2, 20]}
      defaults: {level: 1}
    word_unscramble:
      purpose: find the words that some letters make
      wordings:
      - What words[ of at least {min_length} letters] can I make from '{letters}'?
      - Unscramble {letters}.
      values:
        letters: [tacre, nilsep, dogare, mestar, blewor]
        min_length: {between: [4, 6]}
      defaults: {min_length: 3}
    server_ping:
      purpose: check the state of a game's servers
      wordings:
      - Are the {game} servers up in {region}?
      - Check {region} server status for {game}.
      values:
        game: game
        region: [[na, North America], [eu, Europe], [asia, Asia], [oce, Oceania]]
      defaults: {output: json}
books:
  split: train
  questions:
  - Why do we still read Shakespeare?
  - What makes a novel a classic?
  - Who wrote the first dictionary?
  functions:
    library_search:
      purpose: search a library's catalogue
      wordings:
      - Does the[ {branch}] library have {title}[ as {format}]?
      - Find '{title}' in the library catalogue[, {format} format].
      values:
        title: book
        branch: [Central, Riverside, Northgate, Eastwood]
        format: [print, ebook, audiobook]
    renew_loan:
      purpose: extend the loan of a library book
      wordings:
      - Renew book {barcode} on card {card_number}[ for {weeks} weeks].
      - My library card is {card_number}. Extend {barcode}[ by {weeks} weeks].
      values:
        card_number: account
        barcode: code
        weeks: {between: [1, 6]}
      defaults: {weeks: 2}
    books_by_author:
      purpose: list an author's books
      wordings:
      - What[ {limit}] books did {author} write?
      - List[ up to {limit}] titles by {author}.
      values:
        author: author
        limit: {between: [3, 25]}
      defaults: {limit: 10, output: json}
    format_citation:
      purpose: write a citation for a book
      wordings:
      - Cite {title} by {author}, {year}[, in {style} style].
      - I need a[ {style}] reference for {author}'s {year} book "{title}".
      values:
        title: book
        author: author
        year: {between: [1900, 2023]}
        style: [APA, MLA, Chicago]
      defaults: {style: APA}
    reading_time:
      purpose: estimate how long a book takes to read
      wordings:
      - How long will {pages} pages take me[ at {pages_per_hour} pages an hour]?
      - Estimate the reading time of a {pages}-page novel.
      values:
        pages: {between: [80, 1200]}
        pages_per_hour: {between: [20, 90]}
      defaults: {pages_per_hour: 40}
    find_papers:
      purpose: search for research papers
      wordings:
      - Find papers on {topic}[ published since {from_year}][ {open_access}].
      - What research is there about {topic}[ from {from_year} on]?
      values:
        topic: topic
        from_year: {between: [1995, 2024]}
        open_access: [[true, that are free to read], [false, including paywalled ones]]
      defaults: {open_access: false, locale: en-US}
    poem_finder:
      purpose: find poems on a theme
      wordings:
      - Find a poem about {theme}[ by {poet}].
      - Did[ {poet} or] anyone write verse on {theme}?
      values:
        theme: [love, autumn, grief, the sea, childhood, war]
        poet: [Emily Dickinson, Pablo Neruda, Rumi, Seamus Heaney]
    isbn_details:
      purpose: look up a book by its ISBN
      wordings:
      - Which book has ISBN {isbn}?
      - Look up {isbn} for me.
      values:
        isbn: isbn
      defaults: {locale: en-US}
language:
  split: train
  questions:
  - What is the hardest language to learn?
  - Why is English spelling so odd?
  - Where does the word 'salary' come from?
  functions:
    translate_phrase:
      purpose: translate a text
      wordings:
      - How do you say "{text}" in {target_language}[, {formal}]?
      - Translate '{text}' to {target_language}.
      values:
        text: phrase
        target_language: language
        formal: [[true, formally], [false, casually]]
      defaults: {formal: false, output: json}
    define_word:
      purpose: give the meaning of a word
      wordings:
      - What does {word} mean?[ Explain {with_examples}.]
      - Define '{word}'[ {with_examples}].
      values:
        word: word
        with_examples: [[true, with example sentences], [false, without examples]]
      defaults: {with_examples: false}
    find_synonyms:
      purpose: list words of like meaning
      wordings:
      - Give me[ {max_results}] synonyms for {word}.
      - What's another word for "{word}"?
      values:
        word: word
        max_results: {between: [3, 20]}
      defaults: {max_results: 10}
    conjugate_verb:
      purpose: conjugate a verb
      wordings:
      - Conjugate {verb} in the {tense} tense.
      - What are the {tense} forms of '{verb}'?
      values:
        verb: [hablar, manger, gehen, essere, vivir, prendre]
        tense: [present, past, future, conditional]
      defaults: {use_cache: true}
    check_grammar:
      purpose: find mistakes in a sentence
      wordings:
      - Check the grammar of "{text}"[ in {dialect} English].
      - 'Is this right: ''{text}''?'
      values:
        text: sloppy
        dialect: [[US, American], [UK, British]]
      defaults: {dialect: US}
    sentiment_of:
      purpose: say whether a text is positive or negative
      wordings:
      - What's the sentiment of "{text}"?
      - A customer wrote '{text}'. Is that positive or negative?
      values:
        text: opinion
      defaults: {language: en}
    speak_text:
      purpose: read a text aloud
      wordings:
      - Say "{text}" out loud[ in a {voice} voice][ at {speed}x speed].
      - Turn '{text}' into speech[, {voice} voice].
      values:
        text: phrase
        voice: [male, female]
        speed: {between: [0.5, 2.0], decimals: 1}
      defaults: {voice: female, speed: 1.0}
    rhymes_with:
      purpose: list words that rhyme
      wordings:
      - What rhymes with {word}[ and has {syllables} syllables]?
      - Find[ {syllables}-syllable] rhymes for '{word}'.
      values:
        word: [light, ocean, table, dream, garden, fire]
        syllables: {between: [1, 4]}
history:
  split: train
  questions:
  - Why did Rome fall?
  - What if the printing press had never been invented?
  - Does history repeat itself?
  - When did the Middle Ages end?
  - Who built the pyramids?
  functions:
    ruler_in_year:
      purpose: say who ruled a country in a year
      wordings:
      - Who ruled {country} in {year}?
      - In {year}, who was the head of state of {country}?
      values:
        country: country
        year: {between: [1500, 2015]}
    battle_summary:
      purpose: describe a battle
      wordings:
      - Tell me about the {battle}[, including {details}].
      - Look up[ the {details} of] the {battle}.
      values:
        battle: [Battle of Hastings, Battle of Midway, Battle of Agincourt, Battle of Lepanto, Battle of Marathon]
        details: {several: [casualties, commanders, outcome, location, date]}
    on_this_day:
      purpose: list what happened on a day of the year
      wordings:
      - What happened in history on {month} {day}?
      - List famous events that fell on day {day} of {month}.
      values:
        month: [[1, January], [2, February], [3, March], [4, April], [5, May], [6, June], [7, July], [8, August], [9, September], [10, October], [11, November], [12, December]]
        day: {between: [1, 28]}
    person_biography:
      purpose: get the life story of a historical figure
      wordings:
      - Who was {name}?[ Give me the {length} version.]
      - Get a[ {length}] biography of {name}.
      values:
        name: figure
        length: [short, long]
      defaults: {length: short}
    who_invented:
      purpose: say who invented something, and when
      wordings:
      - Who invented the {invention}?
      - When was the {invention} first made, and by whom?
      values:
        invention: [telescope, steam engine, radio, zipper, microwave oven, bicycle]
    old_money_value:
      purpose: say what an old sum is worth today
      wordings:
      - What is {amount}[ {currency}] from {year} worth now?
      - Adjust {amount}[ {currency}] in {year} for inflation.
      values:
        amount: {between: [5, 9000], form: rounded}
        year: {between: [1850, 2005]}
        currency: currency
      defaults: {currency: USD}
    empire_extent:
      purpose: describe an empire's territory at a time
      wordings:
      - How big was the {empire} in century {century}?
      - Which lands did the {empire} hold in the {century}th century?
      values:
        empire: [Ottoman Empire, Mongol Empire, Inca Empire, Mali Empire, Byzantine Empire]
        century: {between: [5, 19]}
    census_lookup:
      purpose: search old census records for a person
      wordings:
      - Search the {census_year} census for the {surname} family[ in {county}].
      - Were there any people named {surname}[ in {county}] in {census_year}?
      values:
        surname: last
        census_year: [1881, 1901, 1911, 1920, 1940]
        county: region
    religion_overview:
      purpose: describe the origins and beliefs of a religion
      wordings:
      - Tell me about[ the {aspect} of] {religion}.
      - I'm studying {religion}. Give me an overview[ of its {aspect}].
      values:
        religion: [Buddhism, Sikhism, Shinto, Judaism, Jainism, Islam]
        aspect: [origins, beliefs, festivals, texts]
      defaults: {locale: en-US}
    treaty_terms:
      purpose: describe what a treaty agreed
      wordings:
      - What did the {treaty} settle[, {with_signatories}]?
      - Explain the terms of the {treaty}[ {with_signatories}].
      values:
        treaty: [Treaty of Utrecht, Treaty of Tordesillas, Peace of Westphalia, Treaty of Ghent]
        with_signatories: [[true, and who signed it], [false, leaving out the signatories]]
      defaults: {with_signatories: false}
art:
  split: train
  questions:
  - What makes something art?
  - Why is the Mona Lisa so famous?
  - How is blue pigment made?
  functions:
    artwork_details:
      purpose: look up a painting or sculpture
      wordings:
      - Tell me about {title}[ by {artist}].
      - Where does '{title}' hang, and when was it made?
      values:
        title: [The Night Watch, Guernica, The Kiss, Water Lilies, The Thinker, American Gothic]
        artist: painter
      defaults: {output: json}
    current_exhibitions:
      purpose: list what a museum is showing
      wordings:
      - What's on at {museum}[ in {month}]?
      - List the[ {month}] exhibitions at {museum}.
      values:
        museum: museum
        month: month
    mix_colors:
      purpose: say what colour two paints make
      wordings:
      - What do I get by mixing {color1} and {color2}[ at a ratio of {ratio}]?
      - Blend {color1} paint with {color2}.
      values:
        color1: color
        color2: color
        ratio: {between: [0.1, 0.9], decimals: 1}
      defaults: {ratio: 0.5, page: 1}
    commission_portrait:
      purpose: order a painting from an artist
      wordings:
      - Commission a painting of {subject} in {medium}[, {width_in} by {height_in} inches].
      - I'd like {subject} done in {medium}[, {height_in} inches high and {width_in} wide].
      values:
        subject: [my dog, our house, my grandmother, a sailing boat]
        medium: [oil, watercolor, charcoal, acrylic]
        width_in: {between: [8, 48]}
        height_in: {between: [8, 48]}
    generate_picture:
      purpose: draw a picture from a description
      wordings:
      - Draw {prompt}[ as a {style}].[ I want {count} versions.]
      - Generate[ {count} takes on] an image of {prompt}[, {style} style].
      values:
        prompt: scene
        style: [photo, sketch, cartoon, [oil_painting, oil painting]]
        count: {between: [2, 6]}
      defaults: {count: 1}
    auction_results:
      purpose: list what an artist's works have sold for
      wordings:
      - What have works by {artist} fetched at auction[, above ${min_price}]?
      - Show auction sales for {artist}.
      values:
        artist: painter
        min_price: {between: [10000, 900000], form: rounded}
    hex_to_rgb:
      purpose: convert a hex colour to red, green and blue
      wordings:
      - What's {hex_code} in RGB?
      - Convert the colour {hex_code} to its red, green and blue values.
      values:
        hex_code: hex
    museum_admission:
      purpose: buy tickets for a museum
      wordings:
      - Buy tickets to {museum} for {adults} adults[ and {children} kids].
      - We're {adults} grown-ups[ with {children} children] visiting {museum}. Get our tickets.
      values:
        museum: museum
        adults: {between: [1, 6]}
        children: {between: [1, 5]}
      defaults: {children: 0}
law:
  split: train
  questions:
  - Why do judges wear robes?
  - Is it ever right to break the law?
  - What was the Magna Carta?
  functions:
    court_case_lookup:
      purpose: fetch a court case by its docket number
      wordings:
      - Get case {docket} from the {court}[, {full_text}].
      - What did the {court} decide in docket {docket}?[ I want it {full_text}.]
      values:
        docket: code
        court: [Supreme Court, District Court, Court of Appeals, High Court]
        full_text: [[true, with the full opinion], [false, as a summary only]]
      defaults: {full_text: false}
    find_attorney:
      purpose: find a lawyer
      wordings:
      - Find a {practice_area} lawyer in {city}[ who charges under ${max_hourly_fee} an hour].
      - I need legal help with {practice_area}. I'm based in {city}.
      values:
        practice_area: [divorce, immigration, tax, criminal defense, employment, patent]
        city: city
        max_hourly_fee: {between: [100, 700]}
      defaults: {output: json}
    limitation_period:
      purpose: say how long one has to sue
      wordings:
      - How long do I have to sue for {claim_type} in {state}?
      - What's {state}'s time limit on {claim_type} claims?
      values:
        claim_type: [personal injury, breach of contract, defamation, fraud]
        state: state
    trademark_search:
      purpose: check whether a name is trademarked
      wordings:
      - Is {mark} trademarked[ in {country}]?
      - Can I register the brand '{mark}'[ in {country}]?
      values:
        mark: [Zenbrew, Pixelfox, Northwind, Snugglo, Aerolite]
        country: countrycode
      defaults: {country: US, verbose: false}
    lawsuits_involving:
      purpose: list lawsuits that involve a company
      wordings:
      - Find[ {status}] lawsuits filed against {company} in {year}.
      - Was {company} sued in {year}?[ Only {status} cases.]
      values:
        company: company
        year: {between: [2000, 2025]}
        status: [open, settled, dismissed]
    offence_penalty:
      purpose: give the penalty for an offence
      wordings:
      - What's the penalty for {offence} in {jurisdiction}?
      - In {jurisdiction}, how is {offence} punished?
      values:
        offence: [shoplifting, speeding, trespassing, forgery, vandalism]
        jurisdiction: state
      defaults: {verbose: false}
    draft_contract:
      purpose: draft an agreement between two parties
      wordings:
      - Draft a {kind} between {party_a} and {party_b}[ for {term_months} months].
      - '{party_a} and {party_b} need a[ {term_months}-month] {kind}. Write it.'
      values:
        kind: [[nda, non-disclosure agreement], lease, [employment, employment contract]]
        party_a: person
        party_b: person
        term_months: {between: [3, 36]}
      defaults: {offset: 0}
    crime_figures:
      purpose: get the crime statistics of a city
      wordings:
      - How much[ {crime_type}] crime was there in {city} in {year}?
      - Get the {year}[ {crime_type}] figures from the police in {city}.
      values:
        city: city
        year: {between: [2005, 2024]}
        crime_type: [burglary, assault, car theft, robbery]
property:
  split: train
  questions:
  - Is it better to rent or to buy?
  - Why are houses so expensive?
  - What is a gargoyle for?
  functions:
    homes_for_sale:
      purpose: search for homes that are for sale
      wordings:
      - Find a {bedrooms}-bedroom[ {property_type}] for sale in {location}[ under ${max_price}].
      - We're moving to {location} and want to buy a place with {bedrooms} bedrooms.[ We can spend {max_price} dollars.]
      values:
        location: place
        bedrooms: {between: [1, 6]}
        max_price: {between: [150000, 2000000], form: rounded}
        property_type: [house, condo, townhouse]
    value_my_home:
      purpose: estimate what a home is worth
      wordings:
      - What's {address} worth? It's {square_feet} sq ft[, built in {year_built}].
      - Value a {square_feet} square foot home[ from {year_built}] at {address}.
      values:
        address: address
        square_feet: {between: [600, 4500], form: rounded}
        year_built: {between: [1900, 2022]}
    average_rent:
      purpose: give the usual rent in a city
      wordings:
      - How much is rent[ for a {unit_type}] in {city}?
      - What do people in {city} pay their landlords[ for a {unit_type}]?
      values:
        city: city
        unit_type: [studio, [one_bedroom, one-bedroom flat], [two_bedroom, two-bedroom flat]]
      defaults: {unit_type: one_bedroom}
    paint_needed:
      purpose: work out how much paint a wall takes
      wordings:
      - How much paint for a wall {wall.width} ft wide and {wall.height} ft high[, with {coats} coats]?
      - My wall is {wall.height} feet tall and {wall.width} across. How many gallons do I buy[ for {coats} coats]?
      values:
        wall.width: {between: [6, 40]}
        wall.height: {between: [7, 14]}
        coats: {between: [1, 4]}
      defaults: {coats: 2}
    hire_tradesperson:
      purpose: find someone to do a job in the home
      wordings:
      - I need a {trade} in {zip}[ {urgent}].
      - Send a {trade} to the {zip} area[ {urgent}].
      values:
        trade: [plumber, electrician, roofer, locksmith, cleaner]
        zip: zip
        urgent: [[true, right away], [false, whenever is convenient]]
      defaults: {urgent: false}
    schedule_viewing:
      purpose: arrange to see a property
      wordings:
      - Book {visitor_name} a viewing of listing {listing_id} on {date}.
      - This is {visitor_name}. Can I see {listing_id} on {date}?
      values:
        listing_id: code
        date: date
        visitor_name: person
    moving_quote:
      purpose: estimate the cost of moving house
      wordings:
      - What would it cost to move {rooms} rooms from {from_city} to {to_city}?
      - Quote a removal to {to_city}. We have a {rooms}-room home in {from_city}.
      values:
        from_city: city
        to_city: city
        rooms: {between: [1, 9]}
    property_tax:
      purpose: compute the yearly tax on a home
      wordings:
      - What's the property tax on a ${assessed_value} house in {state}?
      - In {state}, how much tax is due each year for a home assessed at {assessed_value}?
      values:
        assessed_value: {between: [90000, 1500000], form: rounded}
        state: state
home:
  split: train
  questions:
  - Are smart speakers always listening?
  - How does a fridge stay cold?
  - What is the best way to fold a fitted sheet?
  - Which houseplants need little light?
  - How often should a boiler be serviced?
  functions:
    set_thermostat:
      purpose: set the temperature of a room
      wordings:
      - Set the {room} to {temperature} degrees[ on {mode}].
      - Make it {temperature}°C in the {room}[, {mode} mode].
      values:
        room: room
        temperature: {between: [16, 28]}
        mode: [heat, cool, auto]
      defaults: {mode: auto}
    dim_lights:
      purpose: change the lights of a room
      wordings:
      - Set the {room} lights to {brightness}%[ and make them {color}].
      - I want[ {color}] light at {brightness} percent in the {room}.
      values:
        room: room
        brightness: {between: [5, 100]}
        color: color
    lock_door:
      purpose: lock or unlock a door
      wordings:
      - Please {locked} the {door}.
      - Can you {locked} the {door} for me?
      values:
        door: [front door, back door, garage, side gate]
        locked: [[true, lock], [false, unlock]]
    start_washer:
      purpose: start the washing machine
      wordings:
      - Run a {program} wash[ at {temperature} degrees][ in {delay_minutes} minutes].
      - Start the laundry on {program}[, {temperature}°].
      values:
        program: [cotton, wool, quick, delicates]
        temperature: [20, 30, 60, 90]
        delay_minutes: {between: [10, 240]}
      defaults: {temperature: 40, delay_minutes: 0}
    robot_vacuum_clean:
      purpose: send the robot vacuum to clean
      wordings:
      - Vacuum the {rooms}[ on {power}].
      - Have the robot clean the {rooms}[ with {power} suction].
      values:
        rooms: {several: room}
        power: [quiet, normal, max]
      defaults: {power: normal, timeout_ms: 5000}
    set_wake_alarm:
      purpose: set an alarm
      wordings:
      - Wake me at {time}[ every {repeat_days}].
      - Set an alarm for {time}[ called '{label}'].
      values:
        time: time
        label: [gym, school run, medication, early flight]
        repeat_days: {several: weekday}
    camera_snapshot:
      purpose: take a picture with a security camera
      wordings:
      - Grab a[ {resolution}] still from camera {camera_id}.
      - Show me what {camera_id} sees right now[, in {resolution}].
      values:
        camera_id: slug
        resolution: [720p, 1080p, [4k, 4K]]
      defaults: {resolution: 1080p, timeout_ms: 5000}
    speaker_loudness:
      purpose: change a speaker's volume
      wordings:
      - Turn the[ {speaker}] volume to {level}.
      - Volume {level}[ in the {speaker}], please.
      values:
        level: {between: [0, 100]}
        speaker: room
    list_devices:
      purpose: list the devices that are connected to the home
      wordings:
      - Which gadgets are connected at home?
      - Show all my smart devices.
      values: {}
    control_fan:
      purpose: control a ceiling fan
      wordings:
      - It's stuffy in here. Turn the fan {settings.power}[ at {settings.speed} speed][ and {settings.oscillate}].[ Stop it after {settings.timer_minutes} minutes.]
      - Switch the fan {settings.power}[, {settings.speed} setting].
      values:
        settings.power: [['ON', 'on'], ['OFF', 'off']]
        settings.speed: [[LOW, slow], [MEDIUM, medium], [HIGH, the fastest]]
        settings.oscillate: [[true, make it swing], [false, keep it still]]
        settings.timer_minutes: {between: [10, 180]}
    edit_shopping_list:
      purpose: add to the shopping list, or take something off it
      wordings:
      - On my shopping list, {operation} {entry}.
      - Can you {operation} '{entry}' for me? It's for the grocery list.
      values:
        operation: [[add, add], [remove, drop], [complete, tick off]]
        entry: ingredient
    move_blinds:
      purpose: open or close the blinds
      wordings:
      - '{command} the {room} blinds[ {slowly}].'
      - The sun has moved. Would you {command} the blinds in the {room}[ {slowly}]?
      values:
        room: room
        command: [[open, raise], [close, lower], [stop, halt]]
        slowly: [[true, slowly], [false, at full speed]]
      defaults: {slowly: false}
office:
  split: train
  questions:
  - How do I ask for a raise?
  - Are meetings a waste of time?
  - What is the best way to write a cover letter?
  functions:
    create_meeting:
      purpose: put a meeting in the calendar
      wordings:
      - Schedule '{title}' on {date} at {start}[ with {attendees}][ for {duration_minutes} minutes].
      - Put {title} in my calendar for {start} on {date}.[ Invite {attendees}.]
      values:
        title: meeting
        date: date
        start: time
        attendees: {several: first}
        duration_minutes: {between: [15, 120]}
      defaults: {duration_minutes: 30, output: json, timeout_ms: 5000}
    compose_email:
      purpose: send an email
      wordings:
      - Email {to} with the subject "{subject}" and say "{body}"[, copying {cc}].
      - 'Write to {to}: ''{body}''. Use ''{subject}'' as the subject.[ CC {cc}.]'
      values:
        to: email
        subject: meeting
        body: message
        cc: email
      defaults: {locale: en-US}
    add_todo:
      purpose: add a task to the to-do list
      wordings:
      - Add "{task}" to my list[ with {priority} priority][, due {due}].
      - Remind me to {task}[ by {due}].
      values:
        task: chore
        priority: [low, normal, high]
        due: date
      defaults: {priority: normal}
    post_to_channel:
      purpose: post a message in a team's chat
      wordings:
      - Post "{message}" in the {channel} channel.
      - 'Tell {channel}: ''{message}'''
      values:
        channel: [general, design, support, releases, random]
        message: message
      defaults: {verbose: false}
    request_leave:
      purpose: ask for time off work
      wordings:
      - Employee {employee_id} wants {days} days of[ {leave_type}] leave from {start_date}.
      - Book {days} days off starting {start_date}[ as {leave_type} leave]. My staff number is {employee_id}.
      values:
        employee_id: number
        start_date: date
        days: {between: [1, 20]}
        leave_type: [vacation, sick, parental, unpaid]
      defaults: {leave_type: vacation, offset: 0}
    submit_expense:
      purpose: claim back an expense
      wordings:
      - Claim {amount}[ {currency}] for {category}.
      - I spent {amount}[ {currency}] on {category}. File the expense.
      values:
        amount: {between: [5.0, 900.0], decimals: 2}
        category: [travel, meals, equipment, training]
        currency: currency
      defaults: {currency: USD, page: 1, locale: en-US}
    find_colleague:
      purpose: look someone up in the staff directory
      wordings:
      - What's the extension of {name}[ in {department}]?
      - Look up {name}[ from {department}] in the directory.
      values:
        name: person
        department: [Finance, Engineering, Sales, Legal, Marketing]
    convert_timezone:
      purpose: convert a time between two time zones
      wordings:
      - What's {time} {from_zone} time in {to_zone}?
      - If it's {time} in {from_zone}, what time is it in {to_zone}?
      values:
        time: time
        from_zone: zone
        to_zone: zone
      defaults: {verbose: false}
    print_document:
      purpose: print a file
      wordings:
      - Print[ {copies} copies of] {file}[, {double_sided}].
      - Send {file} to the printer[ {double_sided}].
      values:
        file: document
        copies: {between: [2, 50]}
        double_sided: [[true, double-sided], [false, single-sided]]
      defaults: {copies: 1, double_sided: false, use_cache: true}
    job_openings:
      purpose: search for jobs
      wordings:
      - Find[ {remote}] {role} jobs in {location}[ paying over ${min_salary}].
      - Who's hiring a {role} around {location}?
      values:
        role: [data analyst, nurse, welder, product manager, teacher, chef]
        location: city
        remote: [[true, remote], [false, on-site]]
        min_salary: {between: [30000, 150000], form: rounded}
      defaults: {remote: false, output: json}
development:
  split: train
  questions:
  - Tabs or spaces?
  - What is the best programming language?
  - Explain recursion like I'm five.
  - What does open source mean?
  - Why is naming things hard?
  functions:
    create_issue:
      purpose: open an issue in a repository
      wordings:
      - Open an issue in {repo} titled "{title}"[ with the labels {labels}][ and assign it to {assignee}].
      - File '{title}' against {repo}.[ Give it to {assignee}.]
      values:
        repo: repo
        title: bug
        labels: {several: [bug, urgent, docs, frontend, security]}
        assignee: username
      defaults: {verbose: false}
    list_pull_requests:
      purpose: list the pull requests of a repository
      wordings:
      - Show the[ {state}] pull requests in {repository}[ by {author}].
      - What PRs[ from {author}] are there on {repository}?
      values:
        repository: repo
        state: [open, closed, merged]
        author: username
      defaults: {state: open}
    trigger_build:
      purpose: start a build in the CI system
      wordings:
      - Build {project}[ from {branch}][ {run_tests}].
      - Kick off CI for project {project}[ on branch {branch}].
      values:
        project: slug
        branch: branch
        run_tests: [[true, and run the tests], [false, but skip the tests]]
      defaults: {branch: main, run_tests: true, offset: 0}
    package_version:
      purpose: get the newest version of a software package
      wordings:
      - What's the latest version of {package}[ on {registry}]?
      - Is there a new release of {package}?
      values:
        package: [requests, lodash, serde, numpy, express, rails]
        registry: [[pypi, PyPI], npm, [crates, crates.io]]
    fetch_url:
      purpose: send an HTTP request
      wordings:
      - Send a[ {method}] request to {url}[ with a timeout of {timeout} seconds].
      - Fetch {url}[, giving up after {timeout}s].
      values:
        url: url
        method: [GET, POST, HEAD]
        timeout: {between: [2, 120]}
      defaults: {method: GET, timeout: 30}
    query_table:
      purpose: read rows from a database table
      wordings:
      - Get {columns} from the {table} table[, {limit} rows at most].
      - From {table}, select[ the first {limit} rows of] {columns}.
      values:
        table: [customers, orders, invoices, employees, products]
        columns: {several: [id, name, email, total, created_at, status]}
        limit: {between: [5, 500]}
      defaults: {limit: 100, locale: en-US}
    search_logs:
      purpose: search the logs of a service
      wordings:
      - Search the[ {level}] logs of {service} for "{keyword}"[ in the last {last_minutes} minutes].
      - Has {service} logged '{keyword}'[ within {last_minutes} minutes]?
      values:
        service: slug
        keyword: [timeout, NullPointerException, disk full, denied, OOMKilled]
        last_minutes: {between: [5, 720]}
        level: [debug, info, warning, error]
      defaults: {last_minutes: 60, offset: 0}
    scale_deployment:
      purpose: change how many replicas a deployment has
      wordings:
      - Scale {name} to {replicas} replicas[ in {namespace}].
      - We need {replicas} pods of {name}[ in the {namespace} namespace].
      values:
        name: slug
        replicas: {between: [2, 30]}
        namespace: [staging, production, qa, payments]
      defaults: {namespace: default}
    sort_numbers:
      purpose: sort a list of numbers
      wordings:
      - Sort {numbers}[ in {order} order].
      - 'Put these in[ {order}] order: {numbers}.'
      values:
        numbers: {several: {between: [1, 500]}}
        order: [ascending, descending]
      defaults: {order: ascending}
    hash_text:
      purpose: compute the hash of a text
      wordings:
      - What's the[ {algorithm}] hash of "{text}"?
      - Hash '{text}'[ with {algorithm}].
      values:
        text: phrase
        algorithm: [[md5, MD5], [sha1, SHA-1], [sha256, SHA-256]]
      defaults: {algorithm: sha256}
    repo_statistics:
      purpose: get statistics for some repositories
      wordings:
      - Show activity for {repos}[, {weekly}][, {include_forks}].
      - I'm comparing a few projects. Get the stats of {repos}[ {weekly}].
      values:
        repos: {several: repo}
        weekly: [[true, week by week], [false, as totals]]
        include_forks: [[true, counting forks], [false, ignoring forks]]
      defaults: {weekly: false, include_forks: false}
    set_feature_flag:
      purpose: switch a feature on or off
      wordings:
      - Turn {flag} {enabled}[ in {environment}].
      - We finished testing. Switch the '{flag}' flag {enabled}[ for {environment}].
      values:
        flag: [dark_mode, newCheckout, beta-search, FAST_UPLOAD]
        enabled: [[true, 'on'], [false, 'off']]
        environment: [[DEV, development], [STAGE, staging], [PROD, production]]
      defaults: {environment: PROD}
    join_strings:
      purpose: join texts with a separator
      wordings:
      - Join {parts}[ with '{separator}'].
      - Make one string of {parts}[, separated by "{separator}"].
      values:
        parts: {several: first}
        separator: ['-', _, +, '&']
      defaults: {separator: ','}
systems:
  split: train
  questions:
  - Why does restarting fix everything?
  - What is the cloud, really?
  - How does wifi get through walls?
  functions:
    ping_host:
      purpose: test whether a host answers
      wordings:
      - Ping {host}[ {count} times].
      - Can we reach {host}?
      values:
        host: ip
        count: {between: [2, 20]}
      defaults: {count: 4, page: 1}
    dns_records:
      purpose: look up the DNS records of a domain
      wordings:
      - Get the[ {record_type}] DNS records for {domain}.
      - What does {domain} resolve to?[ I need the {record_type} record.]
      values:
        domain: domain
        record_type: [A, MX, TXT, CNAME]
      defaults: {record_type: A, locale: en-US}
    create_virtual_machine:
      purpose: create a virtual machine
      wordings:
      - Spin up a VM named {name} with {cpus} cores and {memory_gb} GB of RAM[ in {region}].
      - I need a {memory_gb}GB, {cpus}-CPU server[ in {region}]. Call it {name}.
      values:
        name: slug
        cpus: {between: [1, 32]}
        memory_gb: {between: [2, 128]}
        region: [us-west-2, eu-central-1, ap-south-1]
      defaults: {region: us-east-1}
    disk_usage:
      purpose: report how much space a folder takes
      wordings:
      - How big is {path}[, {human_readable}]?
      - Check the disk space used by {path}.
      values:
        path: folder
        human_readable: [[true, in readable units], [false, in raw bytes]]
      defaults: {human_readable: true}
    copy_file:
      purpose: copy a file to a folder
      wordings:
      - Copy {source} to {destination}[, {overwrite}].
      - Put a copy of {source} in {destination}.
      values:
        source: document
        destination: folder
        overwrite: [[true, replacing any old copy], [false, without overwriting]]
      defaults: {overwrite: false}
    get_user_profile:
      purpose: fetch the profile of a user
      wordings:
      - Get the profile of user {user_id}[, just {fields}].
      - Can you pull up[ the {fields} of] the account with ID {user_id}?
      values:
        user_id: number
        fields: {several: [email, phone, address, avatar, last_login]}
    update_contact_details:
      purpose: change a user's contact details
      wordings:
      - Change the email of user {user_id} to {changes.email}[ and the name to {changes.name}][, {notify}].
      - 'User {user_id}[, now called {changes.name},] has a new address: {changes.email}. Update it.'
      values:
        user_id: number
        changes.email: email
        changes.name: person
        notify: [[true, and let them know], [false, without notifying them]]
      defaults: {notify: true, output: json}
    generate_passphrase:
      purpose: make a random password
      wordings:
      - Generate a {length}-character password[ {symbols}].
      - I need a random password[ {symbols}], {length} long.
      values:
        length: {between: [8, 40]}
        symbols: [[true, with symbols], [false, with no symbols]]
      defaults: {symbols: true, offset: 0}
    certificate_expiry:
      purpose: say when a site's TLS certificate runs out
      wordings:
      - When does the certificate of {hostname}[ on port {port}] expire?
      - Check the SSL cert for {hostname}.
      values:
        hostname: domain
        port: {between: [1024, 9443]}
      defaults: {port: 443}
    open_support_ticket:
      purpose: open a ticket with the help desk
      wordings:
      - 'Raise a {severity} severity ticket: "{summary}".[ Reply to {contact}.]'
      - Tell the help desk '{summary}'. It's {severity}.
      values:
        summary: bug
        severity: [low, medium, high, critical]
        contact: email
      defaults: {offset: 0}
    service_health:
      purpose: report whether all services are running
      wordings:
      - Is everything up?
      - Give me the current health of our services.
      values: {}
      defaults: {use_cache: true}
media:
  split: train
  questions:
  - How do cameras focus?
  - Why do videos go viral?
  - Is print journalism dying?
  - What was the first photograph?
  - How does streaming work?
  functions:
    resize_image:
      purpose: change the size of a picture
      wordings:
      - Resize {file} to {width}x{height}[, {keep_aspect}].
      - Make {file} {height} pixels high and {width} wide.
      values:
        file: image
        width: {between: [100, 4000]}
        height: {between: [100, 3000]}
        keep_aspect: [[true, keeping the proportions], [false, stretching if needed]]
      defaults: {keep_aspect: false}
    trim_video:
      purpose: cut a part out of a video
      wordings:
      - Trim {video} from second {start_second} to {end_second}.
      - Keep only seconds {start_second} through {end_second} of {video}.
      values:
        video: [intro.mp4, wedding.mov, lecture_03.mp4, demo.webm]
        start_second: {between: [0, 120]}
        end_second: {between: [121, 900]}
    top_headlines:
      purpose: get the latest news
      wordings:
      - Give me[ {count}] headlines about {topic}[ from {country}].
      - What's the latest news on {topic}[ in {country}]?
      values:
        topic: topic
        country: countrycode
        count: {between: [2, 20]}
      defaults: {count: 5}
    web_lookup:
      purpose: search the web
      wordings:
      - Search the web for {query}[ and give me {max_results} results].
      - Look up "{query}" online.
      values:
        query: search
        max_results: {between: [3, 30]}
      defaults: {max_results: 10, timeout_ms: 5000}
      fits_anything: true
    follower_count:
      purpose: get how many followers an account has
      wordings:
      - How many followers does {handle} have on {network}?
      - Check the {network} audience of {handle}.
      values:
        handle: username
        network: [[instagram, Instagram], [tiktok, TikTok], [youtube, YouTube], [mastodon, Mastodon]]
      defaults: {timeout_ms: 5000}
    schedule_post:
      purpose: schedule a post on social media
      wordings:
      - Schedule the post "{text}" for {publish_date}[ tagged {hashtags}].
      - On {publish_date}, publish '{text}'.
      values:
        text: message
        publish_date: date
        hashtags: {several: [launch, tbt, news, sale, team]}
    detect_objects:
      purpose: name the things in a picture
      wordings:
      - What's in the picture at {image_url}?[ Use a confidence of {min_confidence}.]
      - Detect the objects in {image_url}.
      values:
        image_url: imageurl
        min_confidence: {between: [0.3, 0.95], decimals: 2}
      defaults: {min_confidence: 0.5}
    transcribe_audio:
      purpose: write down what is said in a recording
      wordings:
      - Transcribe {audio_file}[ {timestamps}].[ It's in {language}.]
      - Turn the[ {language}] recording {audio_file} into text.
      values:
        audio_file: [interview.wav, memo_12.m4a, call.mp3, podcast_ep4.mp3]
        language: langcode
        timestamps: [[true, with timestamps], [false, without timestamps]]
      defaults: {language: en, timestamps: false}
    make_chart:
      purpose: draw a chart of some values
      wordings:
      - Plot {values} as a {chart_type} chart[ titled "{title}"].
      - Make a {chart_type} graph[ called {title}] from {values}.
      values:
        values: {several: {between: [1, 200]}}
        chart_type: [bar, line, pie, scatter]
        title: [Monthly Sales, Visitors, Test Scores, Energy Use]
      defaults: {locale: en-US, verbose: false}
    export_video:
      purpose: export a video
      wordings:
      - Export {project} as {format}[ at {fps} fps][ {subtitles}][, and {watermark}].
      - The edit of '{project}' is finished. I need a {format} file[ {subtitles}].
      values:
        project: slug
        format: [[MP4, mp4], [MOV, QuickTime], [WEBM, webm]]
        subtitles: [[true, with subtitles burnt in], [false, with no subtitles]]
        watermark: [[true, add the watermark], [false, leave the watermark off]]
        fps: [24, 25, 60]
      defaults: {subtitles: false, watermark: false, fps: 30}
    buscar_noticias:
      purpose: busca noticias recientes sobre un tema
      wordings:
      - Busca[ {cantidad}] noticias sobre {tema}.
      - ¿Qué hay de nuevo sobre {tema}?
      values:
        tema: [elecciones, fútbol, economía, clima, vacunas]
        cantidad: {between: [11, 30]}
      defaults: {cantidad: 5}
transport:
  split: train
  questions:
  - Why do some countries drive on the left?
  - Will cars ever fly?
  - How does a jet engine work?
  functions:
    driving_route:
      purpose: get directions for a drive
      wordings:
      - How do I drive from {start} to {end}[ avoiding {avoid}]?
      - Directions to {end} from {start}, please.[ No {avoid}.]
      values:
        start: city
        end: city
        avoid: {several: [tolls, highways, ferries]}
    hail_ride:
      purpose: order a taxi
      wordings:
      - Get me a[ {ride_type}] cab at {pickup}[ within {max_wait_minutes} minutes].
      - I need a[ {ride_type}] ride from {pickup}.[ I can wait {max_wait_minutes} minutes.]
      values:
        pickup: address
        ride_type: [standard, shared, luxury, van]
        max_wait_minutes: {between: [3, 30]}
      defaults: {ride_type: standard}
    trip_fuel_cost:
      purpose: work out the cost of fuel for a trip
      wordings:
      - What will gas cost for {distance_miles} miles at {mpg} mpg and ${gas_price} a gallon?
      - Fuel is {gas_price} and my car does {mpg} to the gallon. Cost a {distance_miles}-mile trip.
      values:
        distance_miles: {between: [20, 1500]}
        mpg: {between: [15, 60]}
        gas_price: {between: [2.5, 5.9], decimals: 2}
    charging_stations:
      purpose: find chargers for an electric car
      wordings:
      - Find[ {connector}] EV chargers near {near}[ within {radius_km} km].
      - Where can I charge my car in {near}?
      values:
        near: city
        connector: [[ccs, CCS], [chademo, CHAdeMO], [type2, Type 2]]
        radius_km: {between: [2, 50]}
      defaults: {radius_km: 10}
    used_car_value:
      purpose: estimate the value of a used car
      wordings:
      - What's a {year} {make} with {mileage} miles worth?
      - Value my {make}. It's from {year} and has done {mileage} miles.
      values:
        make: [Toyota, Ford, Honda, Volvo, Kia, Subaru]
        year: {between: [2005, 2023]}
        mileage: {between: [8000, 190000], form: rounded}
    next_bus:
      purpose: say when the next bus comes
      wordings:
      - When's the next[ {route}] bus at stop {stop_id}?
      - I'm at stop {stop_id}. How long until a bus[ on route {route}]?
      values:
        stop_id: number
        route: [12A, "7", X5, "44", N29]
      defaults: {verbose: false}
    rent_vehicle:
      purpose: rent a car
      wordings:
      - Rent a[ {car_type}] car in {city} for {days} days from {pickup_date}.
      - I land in {city} on {pickup_date} and need wheels for {days} days[, ideally a {car_type}].
      values:
        city: place
        pickup_date: date
        days: {between: [1, 21]}
        car_type: [compact, [suv, SUV], sedan, convertible]
      defaults: {car_type: compact, page: 1, offset: 0}
    traffic_report:
      purpose: report the traffic on a road
      wordings:
      - How's the traffic on {road}[ {direction}]?
      - Any jams on[ {direction}] {road}?
      values:
        road: [I-95, M25, Route 66, A1, Highway 101]
        direction: [northbound, southbound, eastbound, westbound]
    find_parking:
      purpose: find a place to park
      wordings:
      - Where can I park near {destination} for {hours} hours[ {covered}]?
      - I need {hours} hours of parking by {destination}.
      values:
        destination: museum
        hours: {between: [1, 12]}
        covered: [[true, under cover], [false, in the open]]
      defaults: {covered: false}
geography:
  split: train
  questions:
  - Why are there time zones?
  - How are mountains formed?
  - Which came first, the map or the compass?
  functions:
    country_facts:
      purpose: look up a fact about a country
      wordings:
      - What is the {fact} of {country}?
      - Tell me {country}'s {fact}.
      values:
        country: country
        fact: [capital, population, area, currency, [official_language, official language]]
    distance_between:
      purpose: measure the straight distance between two cities
      wordings:
      - How far is {city_a} from {city_b}[ in {unit}]?
      - What's the distance[ in {unit}] between {city_a} and {city_b}?
      values:
        city_a: city
        city_b: city
        unit: [[km, kilometers], [mi, miles]]
      defaults: {unit: km}
    elevation_at:
      purpose: give the height of the ground at a point
      wordings:
      - How high above sea level is {coordinates}?
      - Get the elevation at {coordinates}.
      values:
        coordinates: latlon
    address_to_point:
      purpose: find the coordinates of an address
      wordings:
      - What are the coordinates of {address} in {city}?
      - Locate {address}, {city} on the map.
      values:
        address: address
        city: city
      defaults: {use_cache: true}
    longest_rivers:
      purpose: list the longest rivers of a continent
      wordings:
      - What are the[ {top}] longest rivers in {continent}?
      - Rank {continent}'s rivers by length[, top {top}].
      values:
        continent: [Africa, Asia, Europe, South America, North America]
        top: {between: [2, 15]}
      defaults: {top: 5, page: 1}
    recent_earthquakes:
      purpose: list recent earthquakes
      wordings:
      - Any earthquakes in {region}[ above magnitude {min_magnitude}][ in the past {days} days]?
      - List the recent quakes around {region}.
      values:
        region: country
        min_magnitude: {between: [2.5, 7.0], decimals: 1}
        days: {between: [2, 90]}
      defaults: {min_magnitude: 4.0, days: 7}
    public_holidays:
      purpose: list the public holidays of a country
      wordings:
      - What are the public holidays in {country_code} in {year}?
      - List the {year} bank holidays for {country_code}.
      values:
        country_code: countrycode
        year: {between: [2020, 2030]}
    local_time:
      purpose: give the present time in a city
      wordings:
      - What time is it in {city}[, in {format} format]?
      - Tell me the current[ {format}] time for {city}.
      values:
        city: city
        format: [[12h, 12-hour], [24h, 24-hour]]
      defaults: {format: 24h}
    convert_length:
      purpose: convert a length between units
      wordings:
      - Convert {value} {from_unit} to {to_unit}.
      - How many {to_unit} is {value} {from_unit}?
      values:
        value: {between: [1.0, 900.0], decimals: 1}
        from_unit: [miles, feet, inches, yards]
        to_unit: [meters, kilometers, centimeters]
environment:
  split: train
  questions:
  - Is recycling worth the effort?
  - What is the greenhouse effect?
  - Can we live without plastic?
  - What is the largest desert?
  - Why are bees disappearing?
  functions:
    smog_report:
      purpose: get the air quality in a city
      wordings:
      - How clean is the air in {city}?[ I'm worried about {pollutant}.]
      - Get the[ {pollutant}] pollution reading for {city}.
      values:
        city: city
        pollutant: [[pm25, PM2.5], ozone, [no2, nitrogen dioxide]]
      defaults: {use_cache: true}
    flight_emissions:
      purpose: estimate the carbon dioxide from a flight
      wordings:
      - What's the carbon footprint of flying {distance_km} km[ in {cabin}][, {round_trip}]?
      - How much CO2 comes from a {distance_km} kilometer flight[ {round_trip}]?
      values:
        distance_km: {between: [300, 15000], form: rounded}
        cabin: [economy, business, first]
        round_trip: [[true, there and back], [false, one way]]
      defaults: {cabin: economy, round_trip: false}
    solar_yield:
      purpose: estimate what solar panels produce in a year
      wordings:
      - How much would a {panel_kw} kW solar array make in {location}[ tilted at {tilt} degrees]?
      - Estimate yearly output in {location} for {panel_kw} kilowatts of panels.
      values:
        panel_kw: {between: [1.5, 15.0], decimals: 1}
        location: city
        tilt: {between: [5, 60]}
      defaults: {tilt: 30, locale: en-US}
    recycling_rules:
      purpose: say how to dispose of something
      wordings:
      - How do I recycle {item} in {city}?
      - In {city}, which bin do {item} go in?
      values:
        item: [batteries, pizza boxes, paint cans, light bulbs, old phones]
        city: city
      defaults: {use_cache: true}
    forest_cover_change:
      purpose: report how a country's forests have changed
      wordings:
      - How much forest did {country} lose between {start_year} and {end_year}?
      - Show tree cover in {country} from {start_year} to {end_year}.
      values:
        country: country
        start_year: {between: [1990, 2008]}
        end_year: {between: [2010, 2024]}
    river_level:
      purpose: get the water level of a river
      wordings:
      - How high is the {river}[ at {station}]?
      - Is the {river} about to flood[ near {station}]? Check the level.
      values:
        river: [Danube, Thames, Mississippi, Mekong, Rhine]
        station: city
      defaults: {output: json}
    wildlife_population:
      purpose: estimate the numbers of a species in an area
      wordings:
      - How many {species} live in {area}[ as of {year}]?
      - Get the[ {year}] {species} count for {area}.
      values:
        species: animal
        area: park
        year: {between: [2000, 2024]}
    trees_to_offset:
      purpose: work out how many trees absorb some carbon
      wordings:
      - How many trees offset {tonnes_co2} tonnes of CO2[ within {years} years]?
      - I emitted {tonnes_co2} tonnes. What should I plant to make up for it?
      values:
        tonnes_co2: {between: [1.0, 90.0], decimals: 1}
        years: {between: [5, 50]}
      defaults: {years: 20}
    glacier_forecast:
      purpose: project how a glacier will shrink
      wordings:
      - Project the {glacier} glacier over the next {years} years[, {include_warming}].
      - What will be left of {glacier} in {years} years[, {include_warming}]?
      values:
        glacier: [Aletsch, Perito Moreno, Athabasca, Vatnajokull]
        years: {between: [5, 90]}
        include_warming: [[true, taking warming into account], [false, assuming no warming]]
      defaults: {include_warming: false, locale: en-US}
business:
  split: train
  questions:
  - What makes a good leader?
  - Why do most startups fail?
  - Is the customer always right?
  - What is a balance sheet?
  - How do franchises work?
  functions:
    break_even_units:
      purpose: compute how many units cover the costs
      wordings:
      - With fixed costs of ${fixed_costs}, a price of ${unit_price} and a unit cost of ${unit_cost}, when do we break even?
      - Each one costs us {unit_cost} and sells for {unit_price}. How many cover overheads of {fixed_costs}?
      values:
        fixed_costs: {between: [2000, 200000], form: rounded}
        unit_price: {between: [20, 200]}
        unit_cost: {between: [2, 19]}
    create_invoice:
      purpose: create an invoice for a client
      wordings:
      - Invoice {client} for ${amount}[, due in {due_in_days} days].
      - Bill {amount} dollars to {client}[ on {due_in_days}-day terms].
      values:
        client: company
        amount: {between: [200, 40000], form: rounded}
        due_in_days: {between: [7, 90]}
      defaults: {due_in_days: 30}
    profit_margin:
      purpose: compute a profit margin
      wordings:
      - What's our margin on revenue of ${revenue} and costs of ${costs}?
      - We spent {costs} and took in {revenue}. Calculate the profit margin.
      values:
        revenue: {between: [100000, 9000000], form: rounded}
        costs: {between: [20000, 99000], form: rounded}
    depreciation_schedule:
      purpose: spread the cost of an asset over its life
      wordings:
      - Depreciate a ${cost} machine over {life_years} years to a salvage value of ${salvage_value}[ by the {method} method].
      - An asset lasts {life_years} years, cost {cost} and will be worth {salvage_value}. Show the[ {method}] depreciation.
      values:
        cost: {between: [3000, 250000], form: rounded}
        salvage_value: {between: [100, 2900], form: rounded}
        life_years: {between: [3, 25]}
        method: [[straight_line, straight-line], [declining_balance, declining balance]]
      defaults: {method: straight_line}
    add_sales_lead:
      purpose: add a lead to the customer database
      wordings:
      - 'Add {name} from {company} as a lead[, phone {phone}].[ Source: {source}.]'
      - I met {name}, who works at {company}. Save the contact[ with the number {phone}].
      values:
        name: person
        company: company
        phone: phone
        source: [referral, website, conference]
      defaults: {rounding: 2, inflation: 0.0}
    take_home_pay:
      purpose: compute pay after tax
      wordings:
      - What's my take-home on ${gross_salary} in {state}[, filing as {filing_status}]?
      - I live in {state} and earn {gross_salary} a year. How much is left after tax?
      values:
        gross_salary: {between: [25000, 250000], form: rounded}
        state: state
        filing_status: [single, married, [head_of_household, head of household]]
      defaults: {filing_status: single}
    economic_indicator:
      purpose: get an economic figure for a country
      wordings:
      - What was {indicator} in {country}[ in {year}]?
      - Get[ the {year}] {indicator} data for {country}.
      values:
        country: country
        indicator: [[gdp, GDP], inflation, unemployment, [public_debt, public debt]]
        year: {between: [1990, 2024]}
    shipping_rate:
      purpose: quote the price of sending a parcel
      wordings:
      - How much to ship {weight_kg} kg to {destination}[ {express}]?
      - Quote a parcel for {destination}. It weighs {weight_kg} kilos.
      values:
        weight_kg: {between: [0.5, 30.0], decimals: 1}
        destination: country
        express: [[true, by express], [false, by standard post]]
      defaults: {express: false, inflation: 0.0}
    forecast_demand:
      purpose: forecast the sales of a product
      wordings:
      - Forecast {months} months of demand for {product_id}[, {seasonal}].
      - How much {product_id} will we sell over the next {months} months?
      values:
        product_id: code
        months: {between: [1, 18]}
        seasonal: [[true, allowing for the seasons], [false, ignoring seasonality]]
      defaults: {seasonal: true}
    revenue_growth:
      purpose: compute the growth of sales between two periods
      wordings:
      - Sales went from ${previous} to ${current}. What's the growth?
      - We took ${current} this year, against ${previous} last year. Work out the change.
      values:
        previous: {between: [400000, 9000000], form: rounded}
        current: {between: [400000, 9000000], form: rounded}
    publish_listing:
      purpose: publish a product in the online shop
      wordings:
      - I want to list a new item. It's a {title}, and it sells for ${price}. The description should read '{description}'.[ Save it as {status}.][ We have {stock} in stock.][ Also, {featured}.]
      - Add "{title}" to the shop at {price}, with the text "{description}"[, and {featured}].
      values:
        title: product
        price: {between: [5.0, 400.0], decimals: 2}
        description: opinion
        status: [[DRAFT, a draft], [LIVE, live], [HIDDEN, hidden]]
        featured: [[true, feature it on the front page], [false, keep it off the front page]]
        stock: {between: [5, 500]}
      defaults: {status: DRAFT, featured: false, stock: 0, periods_per_year: 12}
    list_orders:
      purpose: list a shop's orders
      wordings:
      - Could you get the[ {state}] orders for the shop with ID '{shop_id}'?[ I'd like them {sort_order}.]
      - Show orders of shop {shop_id}[, {sort_order}][, {page_size} to a page].
      values:
        shop_id: code
        sort_order: [[ASC, oldest first], [DESC, newest first]]
        state: [[PAID, paid], [SHIPPED, shipped], [REFUNDED, refunded]]
        page_size: {between: [5, 200]}
      defaults: {sort_order: ASC, page_size: 50, fee: 0}
society:
  split: train
  questions:
  - What is the meaning of life?
  - Do we have free will?
  - Why do people believe in luck?
  functions:
    election_results:
      purpose: get the results of an election
      wordings:
      - Who won the {year} election[ for {office}] in {country}?
      - Get {country}'s {year} voting results.
      values:
        country: country
        year: {between: [1980, 2024]}
        office: [president, parliament, mayor]
    find_representative:
      purpose: say who represents an area
      wordings:
      - Who represents {postal_code}[ in the {chamber}]?
      - Find the[ {chamber}] member for zip code {postal_code}.
      values:
        postal_code: zip
        chamber: [[house, House], [senate, Senate]]
    opinion_poll:
      purpose: get what the public thinks about a subject
      wordings:
      - What do people[ aged {age_group}] think about {subject}?
      - Find polling on {subject}[ among the {age_group} group].
      values:
        subject: topic
        age_group: [18-24, 25-34, 35-54, 55+]
    personality_profile:
      purpose: describe a personality from its traits
      wordings:
      - I'm {traits}. What's my personality type[ under {model}]?
      - Profile someone who is {traits}.
      values:
        traits: {several: [curious, shy, organized, impulsive, warm, anxious]}
        model: [[big_five, Big Five], [mbti, Myers-Briggs]]
      defaults: {model: big_five}
    donate_to_charity:
      purpose: give money to a charity
      wordings:
      - Donate ${amount} to {charity}[ {monthly}].
      - I'd like {charity} to get {amount} dollars from me[, {monthly}].
      values:
        charity: [Red Cross, Oxfam, UNICEF, WaterAid, Shelter]
        amount: {between: [5, 500]}
        monthly: [[true, every month], [false, just once]]
      defaults: {monthly: false, offset: 0}
    volunteer_roles:
      purpose: find ways to volunteer
      wordings:
      - Where can I volunteer for {cause} in {city}[, about {hours_per_week} hours a week]?
      - I live in {city} and want to help with {cause}.
      values:
        cause: [animals, literacy, homelessness, elderly care, conservation]
        city: city
        hours_per_week: {between: [1, 15]}
    daily_horoscope:
      purpose: get the horoscope of a star sign
      wordings:
      - What's the {sign} horoscope[ for {period}]?
      - I'm a {sign}. What do the stars say[ about {period}]?
      values:
        sign: [Aries, Taurus, Gemini, Leo, Virgo, Scorpio, Pisces]
        period: [today, [this_week, this week], [this_month, this month]]
      defaults: {period: today}
    local_events:
      purpose: find events in a city
      wordings:
      - Find {category} events in {city}[ on {date}].
      - I'm bored in {city}. Is there any {category} going on[ on {date}]?
      values:
        category: [music, sports, theater, comedy, food]
        city: place
        date: date
      defaults: {date: any}
    baby_name_rank:
      purpose: say how popular a first name was
      wordings:
      - How popular was the name {name} in {year}?
      - Where did {name} rank among babies born in {year}?
      values:
        name: first
        year: {between: [1920, 2023]}
    tell_joke:
      purpose: tell a random joke
      wordings:
      - Make me laugh.
      - Do you know any good jokes?
      values: {}
learning:
  split: train
  questions:
  - How does a neural network learn?
  - Will robots take our jobs?
  - What is overfitting?
  functions:
    train_classifier:
      purpose: train a model on a dataset
      wordings:
      - Train a {algorithm} on {dataset}[, holding out {test_size}].
      - Use {dataset} to fit a {algorithm} model[ with a {test_size} test split].
      values:
        dataset: datafile
        algorithm: [[random_forest, random forest], [svm, SVM], [logistic_regression, logistic regression], [knn, k-nearest neighbours]]
        test_size: {between: [10, 40], form: percent}
      defaults: {test_size: 0.2, locale: en-US, timeout_ms: 5000}
    cluster_rows:
      purpose: group the rows of a dataset
      wordings:
      - Cluster {file_path} into {clusters} groups[ with seed {random_state}].
      - Run k-means with k={clusters} on {file_path}.
      values:
        file_path: datafile
        clusters: {between: [2, 15]}
        random_state: {between: [1, 99]}
    evaluate_model:
      purpose: score a trained model
      wordings:
      - Report {metrics} for model {model_id}.
      - How good is {model_id}? I want {metrics}.
      values:
        model_id: slug
        metrics: {several: [accuracy, precision, recall, f1, auc]}
    fill_missing:
      purpose: fill the gaps in a column
      wordings:
      - Fill the missing {column} values in {dataset}[ with the {strategy}].
      - '{dataset} has blanks under {column}. Impute them[ using {strategy}].'
      values:
        dataset: datafile
        column: [age, price, rating, salary, temperature]
        strategy: [mean, median, zero]
      defaults: {strategy: mean}
    fine_tune_network:
      purpose: start the training of a neural network
      wordings:
      - Fine-tune {model_name} for {epochs} epochs[ at a learning rate of {learning_rate}][ with batch size {batch_size}].
      - Start a {epochs}-epoch run of {model_name}[, lr {learning_rate}].
      values:
        model_name: [resnet50, bert-base, vit-small, whisper-tiny]
        epochs: {between: [2, 60]}
        learning_rate: {between: [0.0001, 0.0099], decimals: 4}
        batch_size: [8, 16, 64, 128]
      defaults: {learning_rate: 0.001, batch_size: 32, timeout_ms: 5000}
    random_numbers:
      purpose: draw random integers
      wordings:
      - Pick[ {count}] random numbers between {low} and {high}.
      - Draw from {low} to {high} at random[, {count} times].
      values:
        low: {between: [0, 20]}
        high: {between: [21, 1000]}
        count: {between: [2, 20]}
      defaults: {count: 1}
    summarise_document:
      purpose: summarise a document
      wordings:
      - Summarise {document}[ in {max_words} words].
      - What's the gist of {document}?[ Keep it under {max_words} words.]
      values:
        document: document
        max_words: {between: [30, 500]}
      defaults: {max_words: 200}
pets:
  split: test
  questions:
  - Why do cats purr?
  - Can dogs see colour?
  - What is the oldest breed of horse?
  functions:
    breed_traits:
      purpose: describe a breed of dog
      wordings:
      - Tell me about the[ {trait} of the] {breed}.
      - Is a {breed} right for me?[ I mostly care about {trait}.]
      values:
        breed: [Beagle, Border Collie, Shiba Inu, Great Dane, Whippet]
        trait: [temperament, size, lifespan, grooming]
      defaults: {timeout_ms: 5000}
    pet_food_portion:
      purpose: work out how much to feed a pet
      wordings:
      - How much should my {weight_kg} kg {species} eat[ over {meals_per_day} meals]?
      - My {species} weighs {weight_kg} kilos. What's the right portion?
      values:
        species: [dog, cat, rabbit]
        weight_kg: {between: [1.5, 45.0], decimals: 1}
        meals_per_day: {between: [3, 5]}
      defaults: {meals_per_day: 2}
    bookGrooming:
      purpose: book a grooming session for a pet
      wordings:
      - Book {petName} in on {date} for {services}.
      - '{petName} needs {services}. Is {date} free? Book it.'
      values:
        petName: first
        date: date
        services: {several: [bath, nail trim, haircut, teeth cleaning]}
    adoptable_animals:
      purpose: list animals that are up for adoption
      wordings:
      - I want to adopt a {animal_type} in {location}[ no older than {max_age}].
      - Which shelters near {location} have a {animal_type}?
      values:
        animal_type: [dog, cat, parrot, hamster]
        location: place
        max_age: {between: [1, 10]}
      defaults: {verbose: false}
    is_toxic_to_pets:
      purpose: say whether a food or plant harms an animal
      wordings:
      - Can {substance} poison {animal}?
      - Is it dangerous for {animal} to eat {substance}?
      values:
        substance: [chocolate, grapes, lilies, onions, avocado]
        animal: [dogs, cats, horses]
      defaults: {offset: 0}
    aquarium_capacity:
      purpose: compute how much water a tank holds
      wordings:
      - How many liters fit in a fish tank of {length_cm} x {width_cm} x {depth_cm} cm?
      - My aquarium is {depth_cm} cm deep, {length_cm} long and {width_cm} wide. What does it hold?
      values:
        length_cm: {between: [30, 200]}
        width_cm: {between: [20, 70]}
        depth_cm: {between: [20, 80]}
      defaults: {output: json}
    microchip_owner:
      purpose: find who a microchip is registered to
      wordings:
      - I found a stray with chip {chip_number}. Whose is it?
      - Trace microchip {chip_number}.
      values:
        chip_number: account
farming:
  split: test
  questions:
  - Why do farmers rotate crops?
  - When did people first keep bees?
  - Is organic food healthier?
  functions:
    sowing_window:
      purpose: say when to sow a crop
      wordings:
      - When should I sow {crop}[ {indoors}] in zone {hardiness_zone}?
      - I garden in zone {hardiness_zone}. What's the time to plant {crop}?
      values:
        crop: [tomatoes, barley, carrots, maize, garlic]
        hardiness_zone: {between: [3, 10]}
        indoors: [[true, indoors], [false, outside]]
      defaults: {indoors: false, locale: en-US}
    fertiliser_amount:
      purpose: work out the fertiliser for a field
      wordings:
      - How much {nutrient} do {hectares} hectares need at {rate_kg_per_ha} kg per hectare?
      - At a rate of {rate_kg_per_ha} kg/ha, work out the {nutrient} for a {hectares} ha field.
      values:
        hectares: {between: [0.5, 80.0], decimals: 1}
        nutrient: [["N", nitrogen], [P, phosphorus], [K, potassium]]
        rate_kg_per_ha: {between: [20, 220]}
    start_irrigation:
      purpose: turn on the sprinklers of a zone
      wordings:
      - Water zone {zone_id} for {minutes} minutes.
      - Give {zone_id} a {minutes}-minute soak.
      values:
        zone_id: slug
        minutes: {between: [5, 90]}
      defaults: {timeout_ms: 5000}
    diagnose_plant:
      purpose: suggest what ails a plant
      wordings:
      - My {plant} has {signs}. What's wrong?
      - What causes {signs} on a {plant}?
      values:
        plant: [rose, cucumber, apple tree, basil, orchid]
        signs: {several: [yellow leaves, black spots, wilting, white powder, holes]}
      defaults: {use_cache: true}
    grain_price:
      purpose: get the market price of a grain
      wordings:
      - What's {commodity} selling for[ in {currency}]?
      - Get today's {commodity} price.
      values:
        commodity: [wheat, soybeans, oats, canola]
        currency: currency
      defaults: {currency: USD, output: json}
    harvest_estimate:
      purpose: estimate the yield of a crop
      wordings:
      - What yield can I expect from {acres} acres of {crop}[ with {rainfall_mm} mm of rain]?
      - Estimate the {crop} harvest on {acres} acres.
      values:
        crop: [wheat, potatoes, rice, grapes]
        acres: {between: [5, 900]}
        rainfall_mm: {between: [200, 1200]}
      defaults: {locale: en-US, output: json}
    soil_survey:
      purpose: describe the soil at a point
      wordings:
      - What's the soil like at {lat}, {lon}[ down to {depth_cm} cm]?
      - Get soil data for longitude {lon} and latitude {lat}.
      values:
        lat: {between: [-50.0, 65.0], decimals: 3}
        lon: {between: [-150.0, 150.0], decimals: 3}
        depth_cm: {between: [10, 150]}
      defaults: {depth_cm: 30}
school:
  split: test
  questions:
  - Should homework be abolished?
  - What is the oldest university?
  - How do I stop procrastinating?
  functions:
    grade_average:
      purpose: compute a grade point average
      wordings:
      - What's my GPA with grades of {grades}[, to {round_to} places]?
      - 'Average these course grades: {grades}.'
      values:
        grades: {several: {between: [1.0, 4.0], decimals: 1}}
        round_to: {between: [1, 3]}
      defaults: {round_to: 2}
    enrol_in_course:
      purpose: enrol a student in a course
      wordings:
      - Enrol student {student_id} in {course_code}[ for the {term} term].
      - Sign me up for {course_code}[ this {term}]. My ID is {student_id}.
      values:
        student_id: number
        course_code: [CS101, BIO220, HIST305, MATH140]
        term: [fall, spring, summer]
    find_tutor:
      purpose: find a private tutor
      wordings:
      - Find a {subject} tutor[ {online}][ for under ${max_rate} an hour].
      - My son is struggling with {subject}. Who can teach him[ {online}]?
      values:
        subject: [calculus, French, chemistry, violin, essay writing]
        max_rate: {between: [15, 120]}
        online: [[true, online], [false, in person]]
      defaults: {online: false, timeout_ms: 5000}
    university_ranking:
      purpose: get the rank of a university
      wordings:
      - Where did {university} rank in {year}[ for {field}]?
      - Get the {year}[ {field}] ranking of {university}.
      values:
        university: [MIT, Oxford, ETH Zurich, McGill, Kyoto University]
        year: {between: [2012, 2025]}
        field: [engineering, medicine, law, economics]
    make_flashcards:
      purpose: make flashcards on a topic
      wordings:
      - Make {cards}[ {level}] flashcards on {topic}.
      - I'm revising {topic}. Give me {cards} cards.
      values:
        topic: topic
        cards: {between: [5, 60]}
        level: [beginner, intermediate, advanced]
      defaults: {level: beginner}
    score_needed:
      purpose: work out the exam mark that a grade needs
      wordings:
      - I have {current_grade} and want {target_grade}. The final counts for {exam_weight}. What must I score?
      - With an exam worth {exam_weight}, what takes me to {target_grade} from {current_grade}?
      values:
        current_grade: {between: [50, 95]}
        target_grade: {between: [60, 98]}
        exam_weight: {between: [15, 60], form: percent}
    scholarship_search:
      purpose: search for scholarships
      wordings:
      - Find scholarships for {field_of_study} in {country}[ worth at least ${min_amount}].
      - Is there funding to study {field_of_study} in {country}?
      values:
        field_of_study: [nursing, physics, music, architecture]
        country: country
        min_amount: {between: [1000, 30000], form: rounded}
insurance:
  split: test
  questions:
  - How do insurers make money?
  - What is an act of God?
  - Who started the first insurance company?
  functions:
    car_premium_quote:
      purpose: quote the price of car insurance
      wordings:
      - Quote[ {cover}] insurance for a {driver_age}-year-old with a ${vehicle_value} car.
      - My car is worth {vehicle_value} and I'm {driver_age}. What would[ {cover}] cover cost?
      values:
        driver_age: {between: [18, 80]}
        vehicle_value: {between: [3000, 80000], form: rounded}
        cover: [liability, comprehensive, collision]
      defaults: {cover: comprehensive, page: 1}
    file_claim:
      purpose: file an insurance claim
      wordings:
      - File a {incident} claim on policy {policy_number} for {incident_date}[, about ${estimated_loss}].
      - There was a {incident} on {incident_date}. My policy is {policy_number}; open a claim.
      values:
        policy_number: code
        incident: [theft, fire, flood, accident]
        incident_date: date
        estimated_loss: {between: [200, 50000], form: rounded}
      defaults: {offset: 0, verbose: false}
    claimProgress:
      purpose: get the state of a claim
      wordings:
      - What's happening with claim {claimId}?
      - Has claim number {claimId} been paid yet?
      values:
        claimId: number
      defaults: {verbose: false}
    add_beneficiary:
      purpose: name a beneficiary of a life policy
      wordings:
      - Add {full_name} as a[ {share_percent}%] beneficiary of {policy_id}.
      - On policy {policy_id}, leave[ {share_percent} percent of] the payout to {full_name}.
      values:
        policy_id: code
        full_name: person
        share_percent: {between: [10, 90]}
      defaults: {share_percent: 100}
    travel_cover:
      purpose: buy insurance for a trip
      wordings:
      - Insure a {days}-day trip to {destinations}[, {winter_sports}].
      - I'm visiting {destinations} for {days} days and need travel insurance.
      values:
        destinations: {several: country}
        days: {between: [3, 60]}
        winter_sports: [[true, including skiing], [false, with no winter sports]]
      defaults: {winter_sports: false, output: json}
    flood_risk:
      purpose: rate the flood risk of an address
      wordings:
      - How likely is {street_address}, {zip_code} to flood?
      - Rate the flood risk in {zip_code} at {street_address}.
      values:
        street_address: address
        zip_code: zip
crafts:
  split: test
  questions:
  - What is the difference between knitting and crochet?
  - How is glass blown?
  - Why does wood warp?
  functions:
    yarn_needed:
      purpose: estimate the yarn for a garment
      wordings:
      - How much {yarn_weight} yarn does a[ {size}] {garment} take?
      - I'm knitting a {garment} in {yarn_weight}[, size {size}]. How many balls?
      values:
        garment: [sweater, scarf, hat, blanket]
        yarn_weight: [lace, [dk, DK], aran, chunky]
        size: [[S, small], [M, medium], [L, large]]
      defaults: {size: M}
    board_feet:
      purpose: compute the volume of lumber
      wordings:
      - How many board feet in[ {pieces}] planks {thickness_in} inches thick, {width_in} inches wide and {length_ft} feet long?
      - Work out the board footage of {length_ft} ft lumber that is {thickness_in} by {width_in}.
      values:
        thickness_in: {between: [1, 4]}
        width_in: {between: [4, 14]}
        length_ft: {between: [4, 16]}
        pieces: {between: [2, 40]}
      defaults: {pieces: 1}
    kiln_schedule:
      purpose: give a firing schedule for pottery
      wordings:
      - How do I fire[ {glazed}] {clay} to cone {cone}?
      - Give me a cone {cone} kiln program for {clay}.
      values:
        clay: [stoneware, porcelain, earthenware]
        cone: {between: [4, 10]}
        glazed: [[true, glazed], [false, unglazed]]
      defaults: {glazed: false}
    sewing_patterns:
      purpose: search for sewing patterns
      wordings:
      - Find a[ {skill}] sewing pattern for a {item}.[ It should be {free_only}.]
      - I'd like to sew a {item}. Any patterns?
      values:
        item: [dress, tote bag, apron, jacket]
        skill: [beginner, intermediate, expert]
        free_only: [[true, free], [false, paid or free]]
      defaults: {free_only: false}
    print_time_3d:
      purpose: estimate how long a 3D print takes
      wordings:
      - How long will {model_file} take to print at {layer_height} mm layers[ and {infill}% infill]?
      - With a layer height of {layer_height}, estimate the print time of {model_file}.
      values:
        model_file: [bracket.stl, vase_v2.stl, gear.3mf]
        layer_height: {between: [0.08, 0.32], decimals: 2}
        infill: {between: [5, 90]}
      defaults: {infill: 20}
    ring_size:
      purpose: convert a finger's measure to a ring size
      wordings:
      - My finger is {circumference_mm} mm around. What[ {system}] ring size is that?
      - Convert {circumference_mm} mm to a ring size.
      values:
        circumference_mm: {between: [44.0, 70.0], decimals: 1}
        system: [[US, American], [UK, British], [EU, European]]
      defaults: {system: US}
shipping:
  split: test
  questions:
  - How do steel ships float?
  - Why is it called port and starboard?
  - Who dug the Suez Canal?
  functions:
    vessel_position:
      purpose: say where a ship is
      wordings:
      - Where is the {vessel_name} now?
      - Locate the ship {vessel_name}.
      values:
        vessel_name: [Ever Given, Queen Mary 2, Nordic Star, Pacific Dawn]
      defaults: {locale: en-US}
    container_quote:
      purpose: quote the freight for containers
      wordings:
      - Quote {containers}[ {size_ft}-foot] containers from {origin_port} to {destination_port}.
      - What's the freight to {destination_port} for {containers} containers loaded at {origin_port}?
      values:
        origin_port: city
        destination_port: city
        containers: {between: [1, 40]}
        size_ft: [20, 45]
      defaults: {size_ft: 40}
    customs_duty:
      purpose: compute the duty on imported goods
      wordings:
      - What duty is due on ${declared_value} of {goods} going into {import_country}?
      - I'm importing {goods} worth {declared_value} to {import_country}. Calculate the tariff.
      values:
        goods: [furniture, bicycles, coffee, textiles]
        declared_value: {between: [500, 90000], form: rounded}
        import_country: countrycode
      defaults: {use_cache: true}
    reserve_berth:
      purpose: reserve a berth in a marina
      wordings:
      - Reserve {nights} nights at {marina} for a {boat_length_m} m yacht.
      - Our boat is {boat_length_m} meters. We'd like to moor at {marina} for {nights} nights.
      values:
        marina: [Port Vell, Shilshole Bay, Ocean Village]
        boat_length_m: {between: [6.0, 30.0], decimals: 1}
        nights: {between: [1, 14]}
      defaults: {page: 1, offset: 0}
    wave_forecast:
      purpose: forecast the waves in a sea area
      wordings:
      - How rough will the {sea_area} be[ in {hours_ahead} hours]?
      - Get the swell forecast for the {sea_area}.
      values:
        sea_area: [North Sea, Bay of Biscay, Gulf of Mexico, Tasman Sea]
        hours_ahead: {between: [6, 96]}
      defaults: {hours_ahead: 24}
    pallets_per_truck:
      purpose: work out how many pallets fit on a truck
      wordings:
      - How many {pallet_type} pallets fit in a {truck_length_m} m trailer[, {stackable}]?
      - Load a {truck_length_m} meter truck with {pallet_type} pallets. How many go in?
      values:
        truck_length_m: {between: [6.0, 13.6], decimals: 1}
        pallet_type: [euro, standard]
        stackable: [[true, stacked two high], [false, in a single layer]]
      defaults: {stackable: false, use_cache: true}
