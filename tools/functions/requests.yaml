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
      fits_anything: true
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
      fits_anything: true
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
mechanics:
  split: train
  questions:
  - Why does a spinning top stay upright?
  - Who first wrote down the laws of friction?
  - Is perpetual motion really impossible?
  functions:
    collide_elastic:
      purpose: find the speeds of two bodies after a perfectly elastic head-on collision
      wordings:
      - Work out the final speeds when a {mass1} kg cart at {v1} m/s bounces elastically off a {mass2} kg one[ doing {v2} m/s].
      - How fast does each go after a {mass2} kg puck is hit elastically by a {mass1} kg puck travelling at {v1} m/s?
      - This is problem 14 on my sheet. At {v1} m/s, a ball of {mass1} kg runs into another of {mass2} kg[ that rolls at {v2} m/s]. No energy is lost, so what are their speeds afterwards?
      values:
        mass1: {between: [0.5, 40.0], decimals: 1}
        mass2: {between: [0.5, 40.0], decimals: 1}
        v1: {between: [2, 30]}
        v2: {between: [1, 9]}
      defaults: {v2: 0}
    collide_inelastic:
      purpose: find the common speed of two bodies that stick together on impact
      wordings:
      - Get the final speed when a {mass1} kg wagon at {v1} m/s couples onto a parked {mass2} kg one[ {report_loss}].
      - What's the speed after a stationary {mass2} kg trailer is hit inelastically by a {mass1} kg van at {v1} m/s?
      - A car was doing {v1} m/s in the rain. It weighs {mass1} kg and locked bumpers with a stopped {mass2} kg truck. Say how fast the wreck slid off[ {report_loss}].
      values:
        mass1: {between: [200, 3000]}
        mass2: {between: [200, 3000]}
        v1: {between: [2, 30]}
        report_loss: [[true, and tell me the energy lost], [false, and leave out the energy lost]]
      defaults: {report_loss: false}
    inclineAccel:
      purpose: compute the acceleration of a block on a slope
      wordings:
      - Find how fast a crate picks up speed down a {theta}° ramp with {mu}.
      - Given {mu}, what's the acceleration down a {theta} degree incline[ where gravity is {g} m/s²]?
      - We built a chute for the school fair. Assume {mu}. It tilts at {theta} degrees, so how quickly does a box accelerate?
      values:
        theta: {between: [15, 60]}
        mu: [[0, a frictionless surface], [0.1, a friction coefficient of one tenth], [0.25, a friction coefficient of a quarter], [0.2, a friction coefficient of one fifth]]
        g: {between: [1.6, 24.8], decimals: 2}
      defaults: {g: 9.81, page: 1, output: json}
    kinematics_displacement:
      purpose: calculate the distance covered under constant acceleration
      wordings:
      - Tell me how far a sled goes in {t} s, starting {u} and gaining {a} m/s².
      - How much track does a tram that sets off {u} use up if it accelerates at {a} m/s² for {t} seconds?
      - My son's go-kart speeds up at {a} m/s². He timed it for {t} seconds, beginning {u}. How far did it get?
      values:
        u: [[0, from a standstill], [0, from rest], [12, at a dozen metres per second], [10, at ten metres a second]]
        a: {between: [0.5, 9.5], decimals: 1}
        t: {between: [3, 60]}
    Gearbox_OutputTorque:
      purpose: work out the torque on the output shaft of a gear pair
      wordings:
      - Give the torque out when {torque_in} N·m goes into a {teeth_driver}-tooth pinion turning a {teeth_driven}-tooth wheel[ at {eta} efficiency].
      - What torque does a {teeth_driven}-tooth gear deliver if it's driven by one with {teeth_driver} teeth carrying {torque_in} Nm?
      - I'm rebuilding a 1962 winch. The big output cog has {teeth_driven} teeth, the motor gives {torque_in} N·m, and its own cog has {teeth_driver}.[ The mesh is {eta} efficient.] How much twisting force comes out?
      values:
        teeth_driver: {between: [10, 40]}
        teeth_driven: {between: [41, 140]}
        torque_in: {between: [5.0, 300.0], decimals: 1}
        eta: {between: [85, 99], form: percent}
      defaults: {eta: 1.0, output: json}
    Gearbox_OutputSpeed:
      purpose: work out how fast the output shaft of a gear pair turns
      wordings:
      - Give the speed out when a {teeth_driver}-tooth pinion at {rpm_in} rpm turns a {teeth_driven}-tooth wheel.
      - How quickly does a {teeth_driven}-tooth gear spin when driven by {teeth_driver} teeth at {rpm_in} rpm?
      - The lathe motor runs at {rpm_in} rpm. I put the {teeth_driven}-tooth gear on the spindle and the {teeth_driver}-tooth one on the motor. What revs will the spindle do?
      values:
        teeth_driver: {between: [10, 40]}
        teeth_driven: {between: [41, 140]}
        rpm_in: {between: [300, 9000], form: rounded}
      defaults: {backlash_deg: 0.0, locale: en-US, use_cache: true}
    moi:
      purpose: get a moment of inertia
      wordings:
      - Calculate the rotational inertia of a {m} kg {body} with a radius of {r} m.
      - What's I for a {body} of radius {r} m that weighs {m} kg?
      - I'm sizing a motor for a sculpture. The spinning part measures {r} m from centre to edge and is a {body} of {m} kg. I need its moment of inertia.
      values:
        body: [[solid_cylinder, solid disc], [thin_ring, hoop], [solid_sphere, solid ball], [spherical_shell, hollow ball]]
        m: {between: [0.5, 80.0], decimals: 1}
        r: {between: [0.05, 0.95], decimals: 2}
      defaults: {axis_offset: 0.0, verbose: false}
    centre_of_mass_pair:
      purpose: locate the balance point of two weights on a light rod
      wordings:
      - Find the centre of mass of {left.left_kg} kg on the left at {left.left_x} cm and {right.right_kg} kg on the right at {right.right_x} cm.
      - Where does a bar balance with {right.right_kg} kg at the {right.right_x} cm mark on the right and {left.left_kg} kg at the {left.left_x} cm mark on the left?
      - I'm hanging a mobile in the foyer. The hooks are at {left.left_x} cm and {right.right_x} cm. The right one holds {right.right_kg} kg and the left one {left.left_kg} kg, so where does the cord go?
      values:
        left.left_kg: {between: [1.0, 50.0], decimals: 1}
        left.left_x: {between: [0, 40]}
        right.right_kg: {between: [1.0, 50.0], decimals: 1}
        right.right_x: {between: [50, 200]}
    springs_combine:
      purpose: combine several springs into one equivalent stiffness
      wordings:
      - Get the overall rate of springs of {k_values} N/mm mounted {arrangement}.
      - If I connect coils {arrangement}, with rates {k_values} N/mm, how stiff is the lot?
      - The drawer had a few spare springs, rated {k_values} N/mm. I'd fit them {arrangement}. What single spring would act the same?
      values:
        k_values: {several: {between: [1.5, 90.0], decimals: 1}}
        arrangement: [[series, end to end], [parallel, side by side], [series, in series], [parallel, in parallel]]
    save_rig_run:
      purpose: store a run of the vibration test rig
      wordings:
      - Save the {channels} data from {recorded_on} as "{run_title}"[, {overwrite}].
      - Could you file '{run_title}', taken on {recorded_on}, with just {channels}[, {overwrite}]?
      - The shaker finally behaved on {recorded_on}. Call that run "{run_title}". Only keep {channels}[, {overwrite}].
      values:
        run_title: ['Cantilever tap test, second attempt', Worn bearing vs. new bearing at idle, Sweep 5 to 500 Hz with the damper off, Night run after re-torquing the bolts, Baseline (no payload), Drop of the Mk III housing onto plywood]
        channels: {several: [strain, tip acceleration, load cell, shaft angle, base displacement, tacho]}
        recorded_on: date
        overwrite: [[true, replacing the earlier copy], [false, keeping the earlier copy]]
      defaults: {overwrite: false}
optics:
  split: train
  questions:
  - Why is the sky blue but sunsets red?
  - Who ground the first spectacles?
  - Can anything be perfectly black?
  functions:
    refraction_angle:
      purpose: apply Snell's law to a ray that crosses a boundary
      wordings:
      - Find the bent angle of a ray going from index {n1} into index {n2} at {incidence_deg}°.
      - At what angle does light travel inside a block of index {n2} after arriving at {incidence_deg} degrees from a medium of index {n1}?
      - My pointer hits the crystal {incidence_deg}° off the normal. The crystal's index is {n2} and the bath around it has {n1}. Where does the beam head inside?
      values:
        n1: {between: [1.0, 1.35], decimals: 2}
        n2: {between: [1.36, 2.4], decimals: 2}
        incidence_deg: {between: [5, 80]}
      defaults: {use_cache: true}
    critical_angle:
      purpose: find the angle at which total internal reflection begins
      wordings:
      - Give the critical angle[ {radians}] for a core of index {n_dense} in a cladding of {n_rare}.
      - With an index of {n_rare} outside and {n_dense} inside, from what angle is light trapped?[ I'd like it {radians}.]
      - I'm cutting a gem for my sister. It will sit in a medium of index {n_rare}, and the stone's own is {n_dense}. Tell me[ {radians}] where total reflection starts.
      values:
        n_dense: {between: [1.45, 2.4], decimals: 2}
        n_rare: {between: [1.0, 1.4], decimals: 2}
        radians: [[true, in radians], [false, in degrees]]
      defaults: {radians: false, locale: en-US}
    doubleSlitSpacing:
      purpose: compute the distance between bright fringes behind two slits
      wordings:
      - Work out the fringe spacing for {lambda_nm} nm light, two slits {d_mm} mm apart and a screen at {L} m.
      - How far apart are the stripes on a wall {L} m behind a double slit of {d_mm} mm, lit at {lambda_nm} nm?
      - I'm showing Young's experiment to 28 pupils. The gap between the slits is {d_mm} mm, the board is {L} m away and the laser is {lambda_nm} nm. What spacing will they see?
      values:
        lambda_nm: {between: [380, 750]}
        d_mm: {between: [0.05, 0.9], decimals: 2}
        L: {between: [0.5, 6.0], decimals: 1}
      defaults: {medium_index: 1.0}
    singleSlitWidth:
      purpose: compute the width of the central bright band behind one slit
      wordings:
      - Size the central maximum for a single {a_mm} mm slit at {lambda_nm} nm, viewed from {L} m.
      - How broad is the middle band {L} m past one slit of {a_mm} mm in {lambda_nm} nm light?
      - I taped two razor blades to leave one gap of {a_mm} mm. The card is {L} m behind and my diode gives {lambda_nm} nm. How wide is the main spot?
      values:
        lambda_nm: {between: [380, 750]}
        a_mm: {between: [0.02, 0.5], decimals: 2}
        L: {between: [0.5, 6.0], decimals: 1}
    camera_depth_of_field:
      purpose: work out the range of distances that a photograph renders sharply
      wordings:
      - Give the depth of field at f/{lens.f_number} with a {lens.focal_mm} mm lens focused at {subject_m} m[ on a {sensor} body].
      - How much is in focus around a subject {subject_m} m away at {lens.focal_mm} mm, f/{lens.f_number}?
      - I have a wedding on Saturday[ and shoot {sensor}]. The couple will stand {subject_m} m off and I'll stop my {lens.focal_mm} mm down to f/{lens.f_number}. How deep is the sharp zone?
      values:
        lens.focal_mm: {between: [14, 400]}
        lens.f_number: {between: [1.4, 16.0], decimals: 1}
        subject_m: {between: [1.0, 30.0], decimals: 1}
        sensor: [[full_frame, full-frame], [aps_c, APS-C], [mft, Micro Four Thirds], [medium_format, medium format]]
      defaults: {sensor: full_frame}
    thin_lens_stack:
      purpose: add up thin lenses in contact into one focal length
      wordings:
      - Combine lenses of {dioptres} dioptres and give the focal length[ in {out_unit}].
      - What focal length[ in {out_unit}] do I get by pressing together powers {dioptres}?
      - Grandpa left a case of trial lenses. I stacked the ones marked {dioptres}. Where do they focus?
      values:
        dioptres: {several: {between: [0.25, 9.75], decimals: 2}}
        out_unit: [[mm, millimetres], [cm, centimetres], [in, inches]]
      defaults: {out_unit: mm, timeout_ms: 5000}
    fiber_link_budget:
      purpose: check whether enough light reaches the end of an optical fibre
      wordings:
      - Run the power budget for {length_km} km of fibre with {splices} splices, launching {tx_dbm} dBm into a receiver good to {rx_sensitivity_dbm} dBm[, at {loss_per_km} dB/km].
      - Will a detector that needs {rx_sensitivity_dbm} dBm see a {tx_dbm} dBm source after {splices} splices and {length_km} km?
      - We're linking the 2 campuses, {length_km} km by cable. The far end works down to {rx_sensitivity_dbm} dBm and the laser puts out {tx_dbm} dBm. With {splices} fusion joints, does the link close?
      values:
        tx_dbm: {between: [-5, 10]}
        rx_sensitivity_dbm: {between: [-35, -18]}
        length_km: {between: [2.0, 120.0], decimals: 1}
        splices: {between: [2, 24]}
        loss_per_km: {between: [0.18, 0.34], decimals: 2}
      defaults: {loss_per_km: 0.35, connectors: 2, margin_db: 3}
    order_coated_optic:
      purpose: order a lens or mirror with coatings
      wordings:
      - Order {qty} of "{part_name}" coated with {coatings}, for delivery to {ship_to}.
      - Can you have '{part_name}' sent to {ship_to} with {coatings} layers, {qty} pieces?
      - Our bench in {ship_to} is short of parts again. We want {coatings} on them. Buy {qty} units of "{part_name}".
      values:
        part_name: ['Plano-Convex Lens, N-BK7, 25.4 mm', UV Fused Silica Right-Angle Prism, Off-Axis Parabolic Mirror 90°, Zero-Order Half-Wave Plate, Achromatic Doublet f=150, ZnSe Meniscus for CO2 Cutters]
        coatings: {several: [anti-reflective, protected silver, hydrophobic, hard carbon, gold, UV blocking]}
        qty: {between: [2, 40]}
        ship_to: countrycode
    laser_goggles_od:
      purpose: find the optical density that laser goggles need
      wordings:
      - Pick the eyewear rating for a {power_w} W {wavelength} laser[ {pulsed}].
      - What OD protects me from a {wavelength} beam of {power_w} watts[ {pulsed}]?
      - The makerspace got a {wavelength} engraver[ {pulsed}]. About 15 people will use it, and it's rated {power_w} W. How dark must the safety glasses be?
      values:
        power_w: {between: [0.1, 40.0], decimals: 1}
        wavelength: [[532, green], [650, red], [450, blue], [1064, infrared]]
        pulsed: [[true, that fires in pulses], [false, that runs continuously]]
      defaults: {pulsed: false, exposure_s: 0.25}
    filter_absorbance:
      purpose: convert transmission to absorbance
      wordings:
      - Turn {transmission_pct}% transmittance into absorbance[ for {layers} sheets].
      - What's the absorbance of[ {layers} layers of] a gel that passes {transmission_pct} percent of the light?
      - The label fell off this filter. My meter says {transmission_pct}% gets through. What absorbance is that?
      values:
        transmission_pct: {between: [0.5, 95.0], decimals: 1}
        layers: {between: [2, 6]}
      defaults: {layers: 1}
thermal:
  split: train
  questions:
  - Why does metal feel colder than wood?
  - What is entropy, in plain words?
  - Does hot water really freeze faster?
  functions:
    wall_conduction:
      purpose: calculate the heat that flows through a flat slab
      wordings:
      - Find the watts conducted through {area_m2} m² of {thickness_mm} mm panel, k = {k}, between {t_warm}°C and {t_cold}°C.
      - With {t_cold}°C outside and {t_warm}°C inside, how much heat leaks through a wall {thickness_mm} mm thick and {area_m2} m² in size, of conductivity {k}?
      - Our shed was built in 1998. Its {thickness_mm} mm boards conduct {k} W/mK and cover {area_m2} square metres. One side is at {t_cold}°C and the other at {t_warm}°C, so what's the heat flow?
      values:
        k: {between: [0.03, 2.5], decimals: 2}
        area_m2: {between: [2.0, 80.0], decimals: 1}
        thickness_mm: {between: [20, 400]}
        t_warm: {between: [18, 90]}
        t_cold: {between: [-25, 12]}
    surface_radiation:
      purpose: calculate the power that a hot surface radiates
      wordings:
      - Get the radiated watts of {area_m2} m² at {temp_k} K, taking it to be {emissivity}.
      - How much does a plate that is {emissivity} emit at {temp_k} K over {area_m2} m²[ into a {surroundings_k} K room]?
      - The furnace door glows at {temp_k} kelvin. Treat it as {emissivity}. With {area_m2} square metres exposed, what is the radiant output?
      values:
        emissivity: [[1, a perfect black body], [0.5, half as emissive as a black body], [0.9, nine tenths as emissive as a black body], [0.25, a quarter as emissive as a black body]]
        area_m2: {between: [0.1, 12.0], decimals: 1}
        temp_k: {between: [320, 2400]}
        surroundings_k: {between: [200, 310]}
      defaults: {surroundings_k: 293}
    hx_lmtd:
      purpose: compute the log-mean temperature difference of a heat exchanger
      wordings:
      - Find the LMTD with oil cooling from {hot.hot_in} to {hot.hot_out}°C and water warming from {cold.cold_in} to {cold.cold_out}°C[, flowing in {flow}].
      - What's the log-mean difference if the coolant leaves at {cold.cold_out}°C having entered at {cold.cold_in}, and the hot gas leaves at {hot.hot_out} having entered at {hot.hot_in}?
      - I read the 4 gauges on the exchanger. The inlets show {cold.cold_in} and {hot.hot_in}°C, the hot outlet {hot.hot_out} and the cold outlet {cold.cold_out}.[ The streams go in {flow}.] I need the mean driving temperature.
      values:
        hot.hot_in: {between: [130, 220]}
        hot.hot_out: {between: [80, 120]}
        cold.cold_in: {between: [5, 30]}
        cold.cold_out: {between: [35, 70]}
        flow: [[counter, opposite directions], [parallel, the same direction]]
      defaults: {flow: counter}
    carnot_engine_limit:
      purpose: give the best possible efficiency of a heat engine
      wordings:
      - Work out the ideal efficiency of an engine between {Th} K and {Tc} K.
      - How efficient could a turbine ever be, dumping heat at {Tc} K and taking it in at {Th} K?
      - An inventor wrote to us with a bold claim. His motor exhausts at {Tc} kelvin and burns at {Th}. What's the theoretical ceiling?
      values:
        Th: {between: [450, 1600]}
        Tc: {between: [260, 350]}
    carnot_fridge_limit:
      purpose: give the best possible coefficient of performance of a refrigerator
      wordings:
      - Work out the ideal COP of a fridge between {Th} K and {Tc} K.
      - How well could a freezer ever perform holding {Tc} K in a {Th} K room?
      - We're comparing 3 chillers. The hall sits at {Th} kelvin and the cold box at {Tc}. What's the theoretical ceiling on cooling per watt?
      values:
        Th: {between: [290, 325]}
        Tc: {between: [190, 280]}
    expandLinear:
      purpose: predict how much a bar lengthens when warmed
      wordings:
      - Tell me the growth of a {length_m} m {material} rod heated by {deltaT} K.
      - If it gets {deltaT} degrees Celsius hotter, how much longer is {length_m} m of {material} pipe?
      - I'm leaving gaps in a trim made of {material}. Expect a swing of {deltaT} K. The run is {length_m} m, so how far will it stretch?
      values:
        material: [[Al, aluminium], [Cu, copper], [Fe, iron], [Ti, titanium], [Zn, zinc], [Pb, lead]]
        length_m: {between: [0.5, 120.0], decimals: 1}
        deltaT: {between: [10, 400]}
      defaults: {use_cache: true}
    expandVolume:
      purpose: predict how much a liquid swells when warmed
      wordings:
      - Tell me the swelling of {litres} litres of {liquid} heated by {deltaT} K.
      - If it gets {deltaT} degrees Celsius hotter, how much more room does {liquid} take, starting from {litres} L?
      - Our tank stands in full sun. By noon the {liquid} is {deltaT} K warmer. We filled it with {litres} litres, so how much might spill?
      values:
        liquid: [petrol, glycerine, ethanol, olive oil, diesel, ethylene glycol]
        litres: {between: [20, 90000], form: rounded}
        deltaT: {between: [5, 60]}
      defaults: {verbose: false}
    get_dew_point:
      purpose: find the temperature at which moisture condenses out of air
      wordings:
      - Give the dew point for {dry_bulb_c}°C and {rh} humidity[, {include_enthalpy}].
      - At {rh} RH and {dry_bulb_c} Celsius, how cold must a pipe be to sweat?
      - The cellar windows keep dripping. The hygrometer shows {rh} and the thermometer {dry_bulb_c}°C. Tell me where condensation starts[, {include_enthalpy}].
      values:
        dry_bulb_c: {between: [5.0, 42.0], decimals: 1}
        rh: {between: [20, 95], form: percent}
        include_enthalpy: [[true, along with the enthalpy], [false, without the enthalpy]]
      defaults: {pressure_kpa: 101.3, include_enthalpy: false, locale: en-US}
    steam_table_lookup:
      purpose: read properties of steam from the tables
      wordings:
      - Look up the {properties} of steam at {p_bar} bar[ and {temp_c}°C].
      - At {p_bar} bar[ and {temp_c}°C], what do the steam tables list for {properties}?
      - I left my handbook at the plant. I need {properties} for the boiler steam. It's at {p_bar} bar absolute.
      values:
        p_bar: {between: [1.0, 160.0], decimals: 1}
        properties: {several: [enthalpy, entropy, specific volume, viscosity, internal energy, speed of sound]}
        temp_c: {between: [360, 600]}
      defaults: {formulation: IF97}
    Thermography_BookScan:
      purpose: book an infrared inspection of equipment
      wordings:
      - Book a thermal camera survey of "{asset}" for {start} on {day}[ with the note "{remark}"].
      - Can someone do an IR scan on {day} at {start} of {asset}?[ Tell them '{remark}'.]
      - Our insurer wants heat images of "{asset}". {day} suits us. Make it {start}[, and pass on "{remark}"].
      values:
        asset: [No. 2 Boiler Feedwater Economiser, 'Main LV Switchboard, East Annex', Rotary Kiln Shell (Zone 3), Blast Freezer B Door Seals, Glycol Chiller on the Roof of Block C]
        day: date
        start: time
        remark: [The left side is too hot to touch, 'Bring a ladder, as the lift is broken', It tripped twice last week under full load, Ask for the key at the gatehouse, Do not isolate it before the scan]
fluids:
  split: train
  questions:
  - Why do golf balls have dimples?
  - What makes turbulence so hard to predict?
  - How does a siphon work?
  functions:
    reynolds:
      purpose: compute a Reynolds number
      wordings:
      - Get Re for a fluid of {rho} kg/m³ and {mu} Pa·s moving at {v} m/s in a {D} m pipe.
      - Is flow in a {D} m bore laminar at {v} m/s, if the viscosity is {mu} Pa·s and the density {rho} kg/m³?
      - The exam is in 2 days. One question has viscosity {mu} Pa·s, speed {v} m/s, density {rho} kg/m³ and a tube {D} m across. What's the Reynolds number?
      values:
        rho: {between: [700, 1300]}
        v: {between: [0.1, 12.0], decimals: 1}
        D: {between: [0.01, 0.9], decimals: 2}
        mu: tiny
      defaults: {timeout_ms: 5000}
    pipe_head_loss:
      purpose: estimate the friction loss along a pipe and its fittings
      wordings:
      - Work out the head lost by {flow_lps} L/s in {length_m} m of {bore_mm} mm pipe[, counting one each of {fittings}].
      - How much does friction cost in a {bore_mm} mm line that's {length_m} m long at {flow_lps} litres per second?[ Fittings are {fittings}.]
      - The top field gets only a trickle. We push {flow_lps} L/s through {bore_mm} mm pipe for {length_m} m[, via {fittings}]. What's the loss on the way?
      values:
        length_m: {between: [5, 900]}
        bore_mm: {between: [15, 300]}
        flow_lps: {between: [0.2, 60.0], decimals: 1}
        fittings: {several: [elbow, gate valve, tee, strainer, check valve, reducer]}
      defaults: {roughness_mm: 0.045}
    pump_shaft_power:
      purpose: size the motor of a pump
      wordings:
      - Find the kW to lift {q_m3h} m³/h by {head_m} m at {efficiency} efficiency.
      - What power does a pump that's {efficiency} efficient draw against {head_m} m at {q_m3h} m³/h[ with a liquid of SG {sg}]?
      - The quarry flooded again. It's {head_m} m up to the ditch, and we must shift {q_m3h} cubic metres an hour. The pump manages {efficiency}, so how big a motor?
      values:
        q_m3h: {between: [2, 800]}
        head_m: {between: [3.0, 140.0], decimals: 1}
        efficiency: {between: [45, 88], form: percent}
        sg: {between: [0.7, 1.8], decimals: 1}
      defaults: {sg: 1.0}
    tankDrainTime:
      purpose: compute how long a tank takes to empty through a hole
      wordings:
      - Time the draining of a {tankDiameter} m wide tank from {startLevel} m until it's {endLevel}, through a {holeDiameter} mm outlet.
      - With a {holeDiameter} mm plug pulled, how long until a vat {tankDiameter} m across is {endLevel}, starting at {startLevel} m?
      - We clean the cistern on Friday, and it must be {endLevel}. The water stands at {startLevel} m, the drain is {holeDiameter} mm and the cistern is {tankDiameter} m in diameter. How long will it take?
      values:
        tankDiameter: {between: [0.5, 8.0], decimals: 1}
        holeDiameter: {between: [10, 150]}
        startLevel: {between: [2.0, 9.0], decimals: 1}
        endLevel: [[0, bone dry], [0, completely empty], [0.5, half a metre deep], [1, one metre deep]]
      defaults: {Cd: 0.61}
    tankFillTime:
      purpose: compute how long a tank takes to fill from a steady supply
      wordings:
      - Time the filling of a {capacity} litre tank at {inflow} L/min[, starting {alreadyFull}% full].
      - At {inflow} litres a minute, when will a basin of {capacity} litres be topped up?
      - The lido reopens in May. It holds {capacity} litres[ and is at {alreadyFull} percent]. The main gives {inflow} L/min, so how long is the wait?
      values:
        capacity: {between: [2000, 3000000], form: rounded}
        inflow: {between: [20, 2500]}
        alreadyFull: {between: [5, 80]}
      defaults: {alreadyFull: 0}
    weir_discharge:
      purpose: turn the water level over a weir into a flow
      wordings:
      - Get the flow for {head_cm} cm over a {notch} weir[ {submerged}].
      - How much water passes a {notch} weir plate when the staff reads {head_cm} cm[, {submerged}]?
      - I checked the brook after the storm. It ran {head_cm} cm above the crest of our {notch} weir[ {submerged}]. What's the discharge?
      values:
        notch: [[v_notch, triangular], [rectangular, square-cut], [cipolletti, trapezoidal]]
        head_cm: {between: [3.0, 60.0], decimals: 1}
        submerged: [[true, with the tailwater drowning it], [false, with a free fall below]]
      defaults: {submerged: false}
    drag_force_on:
      purpose: calculate the drag on an object that moves through a fluid
      wordings:
      - Find the drag at {speed} m/s on {frontal_area} m² with a Cd of {cd}[, in {fluid}].
      - What force holds back a shape of coefficient {cd} and cross-section {frontal_area} m² going {speed} m/s[ through {fluid}]?
      - Our student team has a new hull, {frontal_area} m² from the front. We aim for {speed} m/s[ in {fluid}]. With Cd at {cd}, how many newtons resist it?
      values:
        cd: {between: [0.05, 1.3], decimals: 2}
        frontal_area: {between: [0.2, 9.0], decimals: 1}
        speed: {between: [3, 70]}
        fluid: [air, [fresh_water, a lake], [sea_water, the sea]]
      defaults: {fluid: air}
    drag_coefficient_from:
      purpose: deduce a drag coefficient from a measured force in air
      wordings:
      - Back out Cd from {force_n} N on {frontal_area} m² at {speed} m/s.
      - What coefficient does a model of {frontal_area} m² have if a {speed} m/s wind pushes it with {force_n} N?
      - We had the tunnel for 40 minutes. At {speed} m/s the balance read {force_n} newtons, on a section of {frontal_area} m². What's our Cd?
      values:
        force_n: {between: [2.0, 900.0], decimals: 1}
        frontal_area: {between: [0.2, 9.0], decimals: 1}
        speed: {between: [3, 70]}
      defaults: {air_density: 1.225}
    cfd_submit_case:
      purpose: queue a flow simulation on the cluster
      wordings:
      - Submit "{case_name}" with {cells} cells and the {turbulence} model, writing {fields}[, {notify}].
      - Can you run a {turbulence} simulation that saves {fields} on the {cells} cell mesh, named '{case_name}'?
      - Meshing is done at last, {cells} cells. I only care about {fields}. Launch it as "{case_name}" using {turbulence}[ {notify}].
      values:
        case_name: ['Rear wing with Gurney flap, 12 deg', Spillway under the 100-year flood, 'Aortic arch, pulsatile inlet v2', Mixing tee (hot leg only), Stadium roof in a westerly gale, 'Bulbous bow refit, ballast draught']
        cells: {between: [400000, 250000000], form: rounded}
        turbulence: [[k_epsilon, k-epsilon], [k_omega_sst, SST], [les, large eddy], [sa, Spalart-Allmaras]]
        fields: {several: [pressure, velocity, vorticity, wall shear, temperature]}
        notify: [[true, and email me when it ends], [false, and don't email me]]
      defaults: {notify: false, cores: 64}
    hydraulic_press_force:
      purpose: find the output force of a hydraulic press
      wordings:
      - Get the push of a {large_piston_mm} mm ram fed by a {small_piston_mm} mm plunger under {effort_n} N.
      - If I press with {effort_n} N on a {small_piston_mm} mm piston, what does the {large_piston_mm} mm one lift?
      - I'm making a cider press from an old jack. The cylinders are {large_piston_mm} and {small_piston_mm} mm across. I can lean on it with {effort_n} newtons, so what comes out?
      values:
        small_piston_mm: {between: [8, 40]}
        large_piston_mm: {between: [60, 400]}
        effort_n: {between: [50, 900]}
      defaults: {offset: 0}
acoustics:
  split: train
  questions:
  - Why does my voice sound odd on recordings?
  - What makes a concert hall great?
  - How do bats hear in the dark?
  functions:
    rt60_sabine:
      purpose: estimate the reverberation time of a room
      wordings:
      - Find the RT60 of a hall {room.length} m long, {room.width} m wide and {room.height} m high that absorbs {absorption}[, {occupied}].
      - If the surfaces soak up {absorption}, how long does a clap ring under a {room.height} m ceiling in a space {room.width} m wide and {room.length} m long?
      - Our choir of 32 has a new venue. It's {room.width} m across, {room.height} m tall and {room.length} m from end to end, with about {absorption} absorption. What's the decay time[ {occupied}]?
      values:
        room.length: {between: [4.0, 40.0], decimals: 1}
        room.width: {between: [3.0, 25.0], decimals: 1}
        room.height: {between: [2.4, 12.0], decimals: 1}
        absorption: {between: [5, 60], form: percent}
        occupied: [[true, with the audience in], [false, with nobody inside]]
      defaults: {occupied: false}
    db_sum:
      purpose: add sound levels together
      wordings:
      - Total up {levels} dB[, {coherent}].
      - How loud is it with machines of {levels} decibels all on at once?
      - I measured every fan by itself and got {levels} dB. Tomorrow they run together. Give me the combined figure[, {coherent}].
      values:
        levels: {several: {between: [45.0, 105.0], decimals: 1}}
        coherent: [[true, treating them as in phase], [false, treating them as unrelated]]
      defaults: {coherent: false}
    db_average:
      purpose: take the energy average of sound level readings
      wordings:
      - Average {levels} dB the proper logarithmic way.
      - What's the mean level of the[ {weighting}-weighted] readings {levels}?
      - The bar next door kept me up again. My hourly readings were {levels} dB. What's the Leq over the night?
      values:
        levels: {several: {between: [45.0, 105.0], decimals: 1}}
        weighting: [A, C, Z]
      defaults: {weighting: A, use_cache: true}
    spl_at_distance:
      purpose: predict the sound level at another distance from a source
      wordings:
      - Project {known_db} dB at {r1} m out to {r2} m[, modelling it as {source_type}].
      - How loud is a generator from {r2} m if it makes {known_db} dB at {r1} m?
      - The nearest house is {r2} m from the stage. Standing {r1} m from the speakers I got {known_db} decibels. What will the neighbours get?
      values:
        known_db: {between: [70, 130]}
        r1: {between: [1.0, 9.0], decimals: 1}
        r2: {between: [10, 500]}
        source_type: [[point, a single spot], [line, a long line]]
      defaults: {source_type: point, page: 1}
    Doppler_Heard:
      purpose: find the pitch that a listener hears from a moving source
      wordings:
      - Give the apparent pitch of a {f0} Hz siren {approaching} at {source_speed} m/s.
      - What do I hear from a train {approaching} at {source_speed} m/s with its {f0} Hz horn on?
      - I stood by the circuit on Sunday. A bike was doing {source_speed} m/s, {approaching}. Its engine note is really {f0} Hz, so what reached me?
      values:
        f0: {between: [200, 2400]}
        source_speed: {between: [5, 90]}
        approaching: [[true, coming closer], [false, moving away]]
      defaults: {c: 343}
    pipeResonanceOpen:
      purpose: list the resonances of a tube that is open at both ends
      wordings:
      - List the[ first {harmonics}] resonant frequencies of a {len_cm} cm tube open at both ends.
      - Which notes does an open pipe of {len_cm} cm sound[ at {air_c}°C]?
      - I'm making a toy from plumbing offcuts. This piece is {len_cm} cm and has no cap on either end. What are its modes?
      values:
        len_cm: {between: [10.0, 250.0], decimals: 1}
        harmonics: {between: [2, 10]}
        air_c: {between: [0, 38]}
      defaults: {harmonics: 3, air_c: 20}
    pipeResonanceStopped:
      purpose: list the resonances of a tube that is closed at one end
      wordings:
      - List the[ first {harmonics}] resonant frequencies of a {len_cm} cm tube sealed at one end.
      - Which notes does a stopped pipe of {len_cm} cm sound[ at {air_c}°C]?
      - I'm making panpipes with my niece. This piece is {len_cm} cm with a cork in the bottom. What are its modes?
      values:
        len_cm: {between: [10.0, 250.0], decimals: 1}
        harmonics: {between: [2, 10]}
        air_c: {between: [0, 38]}
      defaults: {harmonics: 3, air_c: 20, page: 1}
    noise_dose_check:
      purpose: work out a worker's daily noise dose
      wordings:
      - Compute the dose from {hours} at {level_dba} dBA, beginning at {shift_start}[, wearing {protectors}].
      - Starting at {shift_start}, is {level_dba} dBA for {hours} over the limit[ with {protectors}]?
      - Our apprentice goes on the grinder at {shift_start}. It makes {level_dba} dBA and he'll be there {hours}.[ He has {protectors}.] How much of his allowance is that?
      values:
        level_dba: {between: [80, 112]}
        shift_start: time
        hours: [[0.5, half an hour], [1.5, an hour and a half], [0.25, a quarter of an hour], [2, a couple of hours], [0.75, three quarters of an hour]]
        protectors: {several: [foam plugs, earmuffs, canal caps, moulded plugs]}
      defaults: {exchange_rate: 3}
    tag_field_recording:
      purpose: add a caption and keywords to a sound recording
      wordings:
      - Caption clip {clip_id} "{caption}" and tag it {keywords}.
      - Could you put the tags {keywords} and the description '{caption}' on {clip_id}?
      - I'm tidying last year's audio. "{caption}" is what {clip_id} should say. File it under {keywords}.
      values:
        clip_id: code
        caption: ['Rain on a tin roof, with one distant thunderclap', 'The last ferry leaving, heard from the pier', Ice cracking on the reservoir before dawn, A tram turns the corner and its wheels squeal, Starter pistol in the empty cathedral, Frogs stop calling as a lorry passes]
        keywords: {several: [ambience, binaural, urban, impulse response, night, low rumble, wind noise]}
    echo_range:
      purpose: turn the delay of an echo into a distance
      wordings:
      - Convert an echo after {delay_ms} ms[ in {medium}] to a range.
      - How far off is the reflector if the ping returns[ through {medium}] in {delay_ms} milliseconds?
      - I got my sensor working at the 3rd try. The pulse comes back {delay_ms} ms later. What distance is that?
      values:
        delay_ms: {between: [4, 3000]}
        medium: [air, water, steel, concrete]
      defaults: {medium: air, use_cache: true, locale: en-US}
materials:
  split: train
  questions:
  - Why is glass transparent?
  - What made Damascus steel special?
  - Will graphene ever be useful?
  functions:
    tensile_stress:
      purpose: compute the stress in a round bar under a pull
      wordings:
      - Find the stress in a {dia_mm} mm rod pulled with {load_n} N[, against a yield of {yield_mpa} MPa].
      - How many MPa does {load_n} newtons put on a tie bar {dia_mm} mm thick?
      - The footbridge hangs from round bars of {dia_mm} mm. Each carries {load_n} N.[ The steel yields at {yield_mpa} MPa.] How stressed are they?
      values:
        load_n: {between: [2000, 4000000], form: rounded}
        dia_mm: {between: [4.0, 90.0], decimals: 1}
        yield_mpa: {between: [200, 1100]}
    tensile_strain:
      purpose: compute the strain of a stretched specimen
      wordings:
      - Find the strain of a coupon that went from {L0} mm to {Lf} mm[, {true_strain}].
      - What strain is it when the marks end up {Lf} mm apart, having begun at {L0} mm?
      - We pulled specimen 7 this morning. It now measures {Lf} mm, and it was {L0} mm. Give me the strain[, {true_strain}].
      values:
        L0: {between: [25.0, 50.0], decimals: 1}
        Lf: {between: [50.5, 75.0], decimals: 1}
        true_strain: [[true, using the logarithmic definition], [false, using the engineering definition]]
      defaults: {true_strain: false, output: json, page: 1}
    hardness_convert:
      purpose: convert a hardness reading between scales
      wordings:
      - Turn {reading} HRC into {to_scale}.
      - What's the {to_scale} equivalent of Rockwell C {reading}?
      - The customer's drawing uses {to_scale}. Our tester only does Rockwell C and gave {reading}. What should I report?
      values:
        reading: {between: [20, 68]}
        to_scale: [[HV, Vickers], [HB, Brinell], [HK, Knoop], [HS, Shore]]
      defaults: {alloy_family: steel}
    Composite_RuleOfMixtures:
      purpose: estimate the stiffness of a fibre composite
      wordings:
      - Get the modulus[ {direction}] of a laminate with {Vf} of {Ef} GPa fibre in {Em} GPa resin.
      - How stiff is a {Em} GPa epoxy once it's reinforced with {Ef} GPa strands at {Vf} by volume?
      - I'm laying up a paddle shaft. Fibres make up {Vf}, the resin is {Em} GPa and the tow is {Ef} GPa. What stiffness do I get[ {direction}]?
      values:
        Ef: {between: [70, 600]}
        Em: {between: [2.0, 6.0], decimals: 1}
        Vf: {between: [25, 70], form: percent}
        direction: [[longitudinal, along the fibres], [transverse, across the fibres]]
      defaults: {direction: longitudinal}
    fatigue_life_cycles:
      purpose: estimate how many load cycles a part survives
      wordings:
      - Predict the life of a[ {finish}] shaft of {uts} MPa steel cycled between {s_min} and {s_max} MPa.
      - How many cycles from {s_max} MPa down to {s_min} can a link with a tensile strength of {uts} MPa stand?
      - A press arm cracked after 6 years. Its alloy breaks at {uts} MPa, and each stroke takes it from {s_min} up to {s_max} MPa. How many strokes should it have lasted?
      values:
        s_max: {between: [200, 650]}
        s_min: [[0, zero], [0, no load at all], [100, a hundred MPa], [50, fifty MPa]]
        uts: {between: [700, 1500]}
        finish: [[polished, mirror-smooth], machined, [as_forged, rough forged]]
      defaults: {finish: machined, reliability: 0.5, verbose: false}
    fatigue_allowable_stress:
      purpose: find the stress amplitude that a part can bear for a target life
      wordings:
      - Give the permitted amplitude for {cycles} cycles in {uts} MPa steel[ with a notch factor of {kt}].
      - How hard can I work an alloy of {uts} MPa strength if it has to last {cycles} load cycles?
      - The client wants {cycles} cycles out of this spring. The wire's UTS is {uts} MPa. What alternating stress is safe?
      values:
        cycles: {between: [50000, 900000000], form: rounded}
        uts: {between: [700, 1500]}
        kt: {between: [1.1, 3.5], decimals: 1}
      defaults: {kt: 1.0}
    find_alloys:
      purpose: search the alloy database by what the alloys contain
      wordings:
      - List alloys with {contains}[ {weldable}][, yielding above {min_yield} MPa].
      - Which grades[ {weldable}] have {contains} in them?
      - I'm choosing metal for a valve stem. It has to include {contains}.[ Nothing under {min_yield} MPa yield.] Show me candidates.
      values:
        contains: {several: [[Cr, chromium], [Ni, nickel], [Mo, molybdenum], [V, vanadium], [Co, cobalt], [Mn, manganese], [W, tungsten]]}
        min_yield: {between: [200, 1400]}
        weldable: [[true, that I can weld], [false, whether or not they weld]]
      defaults: {weldable: false, max_results: 20}
    carbonEquivalent:
      purpose: rate the weldability of a steel from its composition
      wordings:
      - Calculate the CE for {c_pct}% C, {mn_pct}% Mn and {cr_pct}% Cr[, plus {ni_pct}% Ni].
      - What's the carbon equivalent of plate with {cr_pct}% chromium, {c_pct}% carbon[, {mo_pct}% moly] and {mn_pct}% manganese?
      - The mill sheet came today. Manganese is {mn_pct} percent, chrome {cr_pct} and carbon {c_pct}. How weldable is it?
      values:
        c_pct: {between: [0.05, 0.5], decimals: 2}
        mn_pct: {between: [0.3, 1.8], decimals: 2}
        cr_pct: {between: [0.05, 1.5], decimals: 2}
        mo_pct: {between: [0.05, 0.6], decimals: 2}
        ni_pct: {between: [0.05, 2.0], decimals: 2}
      defaults: {mo_pct: 0.0, ni_pct: 0.0, v_pct: 0.0, cu_pct: 0.0, output: json}
    corrosion_rate_coupon:
      purpose: derive a corrosion rate from a coupon's loss of weight
      wordings:
      - Get the mm per year for a {area_cm2} cm² coupon that fell from {before_g} g to {after_g} g in {exposure_days}.
      - How fast is it rusting if after {exposure_days} it weighs {after_g} g, down from {before_g} g, with {area_cm2} cm² bare?
      - We hung a strip in the cooling tower for {exposure_days}. It has {area_cm2} cm² of surface and came out at {after_g} g. It went in at {before_g} g, so what's the attack rate?
      values:
        before_g: {between: [30.0, 35.0], decimals: 2}
        after_g: {between: [26.0, 29.9], decimals: 2}
        area_cm2: {between: [10, 60]}
        exposure_days: [[14, a fortnight], [7, one week], [21, three weeks], [365, a full year], [42, six weeks]]
      defaults: {density: 7.87}
    mill_cert_fetch:
      purpose: retrieve the test certificate of a batch of metal
      wordings:
      - Pull the certificate for heat {heat_no} from {producer}[ in {lang}].
      - Has {producer} got a[ {lang}] test report for melt {heat_no}?
      - The inspector comes at 9. The bars are from {producer} and stamped {heat_no}. Get me their papers[ in {lang}].
      values:
        heat_no: code
        producer: [Voskuijlen & Daughters Forge, Aceros del Río Tinto S.A., Kjellström Specialstål AB, Upper Tees Plate and Bar Works, O'Dwyer Non-Ferrous Castings]
        lang: langcode
      defaults: {lang: en, output: json}
geology:
  split: train
  questions:
  - How do we know the age of the Earth?
  - What would a world without plate tectonics be like?
  - Why are some beaches black?
  functions:
    identify_mineral:
      purpose: suggest minerals that fit what is seen in a hand specimen
      wordings:
      - Name a mineral of hardness {mohs} that is {colours} and {lustre}[ {effervesces}].
      - What could a crystal be that's {lustre}, {colours} in colour, and about {mohs} on the Mohs scale?
      - My daughter found a stone on holiday. It's {colours} and scratches at {mohs}. The surface is {lustre}[ {effervesces}]. Any idea what it is?
      values:
        mohs: {between: [1.0, 9.0], decimals: 1}
        lustre: [[vitreous, glassy], metallic, [earthy, dull], [adamantine, diamond-like], [resinous, like resin]]
        colours: {several: color}
        effervesces: [[true, and fizzes in acid], [false, and does nothing in acid]]
      defaults: {effervesces: false}
    dip_true:
      purpose: recover the true dip of a bed from an apparent dip
      wordings:
      - Correct an apparent dip of {apparent}° on a face {angle_to_strike}° from strike.
      - What's the real dip if a cutting at {angle_to_strike} degrees to strike shows {apparent} degrees?
      - We mapped the quarry in the drizzle. Its wall runs {angle_to_strike}° off the strike, and the beds seem to slope {apparent}° there. How steep are they really?
      values:
        apparent: {between: [5, 60]}
        angle_to_strike: {between: [15, 85]}
    dip_apparent:
      purpose: find the dip that a bed shows in an oblique section
      wordings:
      - Project a true dip of {true_dip}° onto a line {angle_to_strike}° from strike[ at {exaggeration}x vertical scale].
      - How steep will beds look in a section {angle_to_strike} degrees off strike when they really dip {true_dip}?
      - I'm drafting figure 4. The profile cuts the strike at {angle_to_strike}° and the limestone's actual dip is {true_dip}°. What angle do I draw?
      values:
        true_dip: {between: [10, 85]}
        angle_to_strike: {between: [15, 85]}
        exaggeration: {between: [2, 10]}
      defaults: {exaggeration: 1, offset: 0}
    seismo_epicentre_distance:
      purpose: estimate the distance to an earthquake from the lag between its waves
      wordings:
      - Turn an S minus P time of {sp_lag_s} s into kilometres[, with S at {vs} and P at {vp} km/s].
      - How far away was the quake if the shear wave came {sp_lag_s} seconds after the first jolt?
      - Our school seismometer caught something at 4 am. The two arrivals are {sp_lag_s} s apart. How distant was it?
      values:
        sp_lag_s: {between: [2.0, 90.0], decimals: 1}
        vp: {between: [5.0, 8.0], decimals: 1}
        vs: {between: [2.8, 4.6], decimals: 1}
      defaults: {vp: 6.0, vs: 3.5}
    overburdenPressure:
      purpose: compute the pressure of the rock above a given depth
      wordings:
      - Give the lithostatic stress {depthM} m down in {bulkDensity} kg/m³ rock[, {effective}].
      - Under strata averaging {bulkDensity} kg/m³, what's the load at {depthM} metres[, {effective}]?
      - We spud the well in 3 weeks. The logs suggest {bulkDensity} kg/m³ all the way to the target at {depthM} m. What vertical stress should we expect?
      values:
        depthM: {between: [200, 12000], form: rounded}
        bulkDensity: {between: [1900, 3100]}
        effective: [[true, net of pore pressure], [false, ignoring pore pressure]]
      defaults: {effective: false}
    period_for_age:
      purpose: name the geological time unit for an age
      wordings:
      - Place {years_ago} years ago on the geologic timescale[, by {rank}].
      - Which slice of Earth's history was {years_ago} years back?[ I want the {rank}.]
      - The museum label just says {years_ago} years old. My kid wants the proper name for that time. What is it called?
      values:
        years_ago: {between: [20000, 900000000], form: rounded}
        rank: [eon, era, period, epoch]
      defaults: {rank: period}
    Borehole_LogInterval:
      purpose: record a layer in a borehole log
      wordings:
      - Log "{description}" from {interval.top} to {interval.base} m in {hole}[, {recovery_pct}% recovery].
      - Can you add to hole {hole} a layer ending at {interval.base} m and starting at {interval.top} m, reading '{description}'?
      - My hands are muddy, so please type for me. In {hole} the bed bottoms out at {interval.base} m and its top is at {interval.top}. Write "{description}".
      values:
        hole: code
        interval.top: {between: [0.5, 19.0], decimals: 1}
        interval.base: {between: [20.0, 80.0], decimals: 1}
        description: [Stiff grey fissured clay with shell fragments, 'Weak red sandstone, thinly bedded and wet', Loose gravel with cobbles of flint, Dark shale that smells faintly of oil, 'Chalk, putty-like, with no recovery at the base']
        recovery_pct: {between: [40, 100]}
    ore_contained_metal:
      purpose: compute the metal held in a deposit
      wordings:
      - Work out the {commodity} in {tonnes} tonnes at {grade_pct}%.
      - At {grade_pct} percent {commodity}, how much metal sits in {tonnes} t of rock?
      - A junior miner's shares jumped today. They claim {tonnes} tonnes grading {grade_pct}% {commodity}. How much is actually there?
      values:
        tonnes: {between: [300000, 800000000], form: rounded}
        grade_pct: {between: [0.2, 8.0], decimals: 2}
        commodity: [[Cu, copper], [Zn, zinc], [Ni, nickel], [Sn, tin], [Li, lithium]]
      defaults: {dilution: 0.0, output: json}
    ore_cutoff_grade:
      purpose: compute the lowest grade that is worth mining
      wordings:
      - Find the break-even grade at ${cost_per_t} per tonne of ore, metal at ${metal_price} and {recovery} recovery.
      - If the plant captures {recovery} and the metal sells for {metal_price} a tonne, how lean can ore costing {cost_per_t} a tonne be?
      - Prices slid to {metal_price} dollars a tonne. We recover {recovery}, and each tonne of rock costs us {cost_per_t}. Where's the cutoff now?
      values:
        cost_per_t: {between: [8, 140]}
        metal_price: {between: [2000, 40000], form: rounded}
        recovery: {between: [60, 96], form: percent}
    volcano_bulletin:
      purpose: fetch the observatory's bulletin for a volcano
      wordings:
      - Get the {issued} report on {volcano}[, just {sections}].
      - What did the observatory say about[ {sections} at] {volcano} on {issued}?
      - I'm writing a piece on {volcano}. Something changed on {issued}. Find me that day's bulletin.
      values:
        volcano: [Eyjafjallajökull, Popocatépetl, Piton de la Fournaise, Nevado del Ruiz, Ol Doinyo Lengai, Klyuchevskaya Sopka, Soufrière Hills]
        issued: date
        sections: {several: [gas, seismicity, deformation, ash, lahars]}
      defaults: {timeout_ms: 5000}
oceans:
  split: train
  questions:
  - Why is the sea salty?
  - How much of the seabed has been mapped?
  - What causes rogue waves?
  functions:
    seawater_density:
      purpose: compute the density of seawater
      wordings:
      - Get the density at salinity {S} and {T}°C[, {p_dbar} dbar].
      - How heavy is a cubic metre of {T}°C ocean water at {S} PSU?
      - Our glider keeps floating up. The bay is {T} degrees Celsius with a salinity of {S}. How dense is that water?
      values:
        S: {between: [28.0, 40.0], decimals: 1}
        T: {between: [0.5, 30.0], decimals: 1}
        p_dbar: {between: [50, 6000]}
      defaults: {p_dbar: 0, eos: TEOS10}
    seawater_sound_speed:
      purpose: compute how fast sound travels in seawater
      wordings:
      - Get the sound velocity {z} at salinity {S} and {T}°C.
      - How quickly does a ping move through {T}°C water of {S} PSU, {z}?
      - I'm calibrating the sonar on leg 2. The transducer is {z}, where it's {T} Celsius and salinity reads {S}. What speed do I enter?
      values:
        S: {between: [28.0, 40.0], decimals: 1}
        T: {between: [0.5, 30.0], decimals: 1}
        z: [[0, right at the surface], [1000, a kilometre down], [500, half a kilometre down], [2000, two kilometres down]]
    tsunami_travel_time:
      purpose: estimate when a tsunami reaches a coast
      wordings:
      - Give the arrival of a tsunami set off at {origin_time}, {distance_km} km away over {mean_depth_m} m of water.
      - Across a basin {mean_depth_m} m deep and {distance_km} km wide, when does a wave launched at {origin_time} land?
      - This is for Tuesday's drill. The fault is {distance_km} km from us and slips at {origin_time}. The sea averages {mean_depth_m} m, so when does it hit?
      values:
        distance_km: {between: [200, 12000], form: rounded}
        mean_depth_m: {between: [1000, 6000], form: rounded}
        origin_time: time
      defaults: {timeout_ms: 5000}
    swellPowerPerMetre:
      purpose: compute the energy flux of ocean waves
      wordings:
      - Find the kW per metre of crest in a {Hs} m, {Te} s sea.
      - How much power do waves {Te} seconds apart and {Hs} m tall carry?
      - We're scouting a site for a converter. Crests pass every {Te} s and stand {Hs} m high. What's the resource?
      values:
        Hs: {between: [0.5, 9.0], decimals: 1}
        Te: {between: [5, 18]}
      defaults: {rho: 1025}
    swellWavelength:
      purpose: compute the distance between wave crests
      wordings:
      - Find the length of a {Te} s swell[ in {depth} m of water].
      - How far apart are crests that pass every {Te} seconds[ over a {depth} m bottom]?
      - I was sitting on my board, counting. A wave came each {Te} s. How long is one from crest to crest?
      values:
        Te: {between: [5, 18]}
        depth: {between: [2.0, 60.0], decimals: 1}
    argo_profiles_near:
      purpose: find drifting float profiles around a position
      wordings:
      - Get float casts with {variables} within {radius_km} km of {position}[ since {since}][ {qc_only}].
      - Have any Argo floats around {position} measured {variables}, out to {radius_km} km?
      - Chapter 3 needs {variables} data. Search {radius_km} km round my mooring at {position}[ {qc_only}].
      values:
        position: latlon
        radius_km: {between: [25, 600]}
        variables: {several: [oxygen, salinity, nitrate, chlorophyll, pH, backscatter]}
        since: date
        qc_only: [[true, and drop anything that failed quality control], [false, and keep the flagged data too]]
      defaults: {qc_only: false}
    Cruise_RequestShipTime:
      purpose: apply for days on a research vessel
      wordings:
      - Request {sea_days} days of ship time from {depart} for "{project}", with {gear}[ and {berths} berths].
      - Could we sail on {depart} with {gear} aboard, for a {sea_days}-day cruise titled '{project}'?
      - The grant for "{project}" came through. We need {gear}[, and there are {berths} of us]. Apply for {sea_days} days at sea, leaving {depart}.
      values:
        project: [Overflow Waters of the Faroe Bank Channel, 'Who Eats the Marine Snow?', 'Cold Seeps and Their Carbonate Crusts, Phase II', Microplastics from Shelf to Abyss, A Winter Census of the Polar Front]
        sea_days: {between: [5, 45]}
        depart: date
        gear: {several: [CTD rosette, box corer, multibeam, bongo nets, ROV, piston corer]}
        berths: {between: [4, 30]}
      defaults: {berths: 12}
    ekman_transport:
      purpose: compute the water that the wind drives sideways
      wordings:
      - Work out the Ekman transport at {lat}° {hemisphere} under {tau} N/m².
      - How much surface water does a stress of {tau} Pa shift, {lat} degrees {hemisphere} of the equator?
      - Upwelling has started off the cape. We're in the {hemisphere}, at latitude {lat}, and the wind stress is {tau} N/m². What's the offshore flux?
      values:
        tau: {between: [0.02, 0.9], decimals: 2}
        lat: {between: [10, 70]}
        hemisphere: [["N", north], [S, south]]
    mix_water_masses:
      purpose: give the temperature and salinity of a blend of two water masses
      wordings:
      - Blend {upper_share} surface water ({upper.upper_temp}°C, {upper.upper_sal} PSU) with deep water ({lower.lower_temp}°C, {lower.lower_sal} PSU).
      - What results when a bottom layer at {lower.lower_sal} PSU and {lower.lower_temp}°C mixes with a top layer at {upper.upper_sal} PSU and {upper.upper_temp}°C, the top making up {upper_share}?
      - A storm stirred the strait. It was {upper.upper_temp}°C above and {lower.lower_temp}°C below, with salinities of {lower.lower_sal} below and {upper.upper_sal} above. If {upper_share} came from above, what's the mixture like?
      values:
        upper.upper_temp: {between: [12.0, 26.0], decimals: 1}
        upper.upper_sal: {between: [35.0, 38.0], decimals: 1}
        lower.lower_temp: {between: [1.0, 8.0], decimals: 1}
        lower.lower_sal: {between: [33.0, 34.9], decimals: 1}
        upper_share: {between: [10, 90], form: percent}
      defaults: {output: json}
    coral_heat_stress:
      purpose: add up the degree heating weeks on a reef
      wordings:
      - Compute the DHW from {weekly_sst} against a baseline of {summer_max}°C[ for {reef}].
      - With a normal summer peak of {summer_max}°C, will corals bleach after weeks at {weekly_sst}?
      - We pulled the loggers[ at {reef}] yesterday. Week by week they show {weekly_sst}. The hottest month is usually {summer_max}, so how much stress has built up?
      values:
        weekly_sst: {several: {between: [28.0, 32.5], decimals: 1}}
        summer_max: {between: [26.0, 29.0], decimals: 1}
        reef: [Ningaloo, Aldabra, Glover's Reef, Tubbataha, Fakarava]
      defaults: {page: 1, timeout_ms: 5000}
genetics:
  split: train
  questions:
  - Why do identical twins have different fingerprints?
  - Is junk DNA really junk?
  - Should we edit human embryos?
  functions:
    hardy_weinberg_expected:
      purpose: predict genotype counts from an allele's frequency
      wordings:
      - Predict the genotypes among {N} people for an allele at {q}.
      - If a variant has a frequency of {q}, how many carriers and homozygotes are there in {N}?
      - The region has {N} inhabitants. Screening puts the allele at {q}.[ Take F as {inbreeding_F}.] What numbers do we expect at equilibrium?
      values:
        q: {between: [1, 45], form: percent}
        "N": {between: [5000, 90000000], form: rounded}
        inbreeding_F: {between: [0.01, 0.25], decimals: 2}
      defaults: {inbreeding_F: 0.0, use_cache: true}
    hardy_weinberg_test:
      purpose: test observed genotype counts for departure from equilibrium
      wordings:
      - Check {hom_dominant} AA, {het} Aa and {hom_recessive} aa for equilibrium[ {exact}].
      - Are {het} heterozygotes, {hom_recessive} recessive and {hom_dominant} dominant homozygotes consistent with Hardy-Weinberg?
      - We typed snails from 3 hedges. There were {hom_recessive} aa, {hom_dominant} AA and {het} Aa. See if that's out of balance[, {exact}].
      values:
        hom_dominant: {between: [100, 900]}
        het: {between: [50, 600]}
        hom_recessive: {between: [5, 200]}
        exact: [[true, with the exact test], [false, with plain chi-square]]
      defaults: {exact: false}
    primer_tm:
      purpose: compute a primer's melting temperature
      wordings:
      - Give the Tm of {oligo}[ in {na_mM} mM salt][ by the {method} approach].
      - At what temperature does {oligo} come off its template?
      - My PCR has failed 4 times. The forward primer is {oligo}.[ The buffer has {na_mM} mM sodium.] Where does it melt?
      values:
        oligo: dna
        na_mM: {between: [10, 200]}
        method: [[nn, nearest-neighbour], [wallace, 2 plus 4 rule]]
      defaults: {na_mM: 50, method: nn, oligo_nM: 250, output: json}
    restrictionMap:
      purpose: show where enzymes cut a plasmid
      wordings:
      - Digest {construct} with {enzymes}[ {drawGel}].
      - Where are the sites for {enzymes} in {construct}?
      - The freezer only has {enzymes} left. I need to verify a miniprep of {construct}. Show me the fragments[ {drawGel}].
      values:
        construct: [pUC19, pET-28a(+), pBluescript II SK(-), pcDNA3.1-mCherry-NLS, pGEX-6P-1, pLKO.1-puro shScramble]
        enzymes: {several: [EcoRI, BamHI, HindIII, NotI, XhoI, PstI, Sau3AI]}
        drawGel: [[true, and sketch the gel], [false, with no gel picture]]
      defaults: {drawGel: false, timeout_ms: 5000}
    linkage_map_distance:
      purpose: turn counts from a test cross into centimorgans
      wordings:
      - Get the map distance from {recombinants} recombinants in {total}[ with {mapping_fn} correction].
      - Out of {total} flies, {recombinants} were crossovers, so how far apart are the genes?
      - We scored {total} kernels over the weekend. All looked parental except {recombinants}. How many cM is that?
      values:
        recombinants: {between: [10, 190]}
        total: {between: [400, 3000]}
        mapping_fn: [none, [haldane, Haldane's], [kosambi, Kosambi's]]
      defaults: {mapping_fn: none}
    seq_coverage_depth:
      purpose: compute the mean depth of a sequencing run
      wordings:
      - Find the coverage from {n_reads} reads of {read_len} bp on a {genome_bp} bp genome[ with {duplicate_rate} duplicates].
      - How deeply is a genome of {genome_bp} bases covered by {n_reads} reads, each {read_len} long?
      - The core sent back {read_len}-base reads, {n_reads} of them. Our organism has {genome_bp} base pairs. What depth did we get?
      values:
        n_reads: {between: [2000000, 900000000], form: rounded}
        read_len: [75, 100, 150, 250]
        genome_bp: {between: [3000000, 900000000], form: rounded}
        duplicate_rate: {between: [2, 30], form: percent}
      defaults: {duplicate_rate: 0.0, use_cache: true}
    seq_reads_required:
      purpose: compute how many reads a target depth calls for
      wordings:
      - Tell me the reads needed for {depth_x}x on {genome_bp} bp at {read_len} bp[, {paired}].
      - How many {read_len}-base reads bring a {genome_bp} base genome to {depth_x}-fold?
      - I'm budgeting for next year. The genome is {genome_bp} bp and reviewers want {depth_x}x. At {read_len} bases a read[, {paired}], how many do I order?
      values:
        depth_x: {between: [10, 120]}
        read_len: [75, 100, 150, 250]
        genome_bp: {between: [3000000, 900000000], form: rounded}
        paired: [[true, reading from both ends], [false, reading from one end only]]
      defaults: {paired: false}
    Variant_Annotate:
      purpose: look up what is known of a genetic variant
      wordings:
      - Annotate the change from {ref} to {alt} at position {locus.pos} of chromosome {locus.chrom}[ on {build}].
      - What does it mean to have {alt} instead of {ref} on chromosome {locus.chrom} at {locus.pos}?
      - One call survived our filters. It's at base {locus.pos}, chromosome {locus.chrom}[, in {build}]. The sample has {alt} where the reference has {ref}, so is it known?
      values:
        locus.chrom: {between: [1, 22]}
        locus.pos: number
        ref: [[A, adenine], [G, guanine]]
        alt: [[C, cytosine], [T, thymine]]
        build: [[GRCh38, hg38], [GRCh37, hg19]]
      defaults: {build: GRCh38, offset: 0, locale: en-US}
    breeders_response:
      purpose: predict the gain from one generation of selection
      wordings:
      - Predict the response with parents averaging {parents_mean}, a population averaging {herd_mean} and {h2} heritability[ over {generations} generations].
      - If a trait is {h2} heritable and the flock's mean is {herd_mean}, what do I gain by breeding from ones at {parents_mean}?
      - I keep goats. My best give {parents_mean} a week against {herd_mean} overall, and the trait is said to be {h2} inherited. How much better will the kids be?
      values:
        h2: {between: [10, 70], form: percent}
        herd_mean: {between: [20.0, 40.0], decimals: 1}
        parents_mean: {between: [41.0, 60.0], decimals: 1}
        generations: {between: [2, 10]}
      defaults: {generations: 1}
    deposit_sequence:
      purpose: submit a sequence record to the archive
      wordings:
      - Deposit "{definition}" under {submitters}, public from {release_on}[, collected in {origin}].
      - Can you archive our sequence, embargoed until {release_on}, as '{definition}' by {submitters}?
      - The journal wants an accession number. Credit {submitters} and hold it until {release_on}. The title line is "{definition}".[ The sample is from {origin}.]
      values:
        definition: [Partial cytochrome b gene from a museum skin, Complete plastid genome of a roadside orchid, 'Putative cold-shock protein, clone 7B', 16S rRNA of an uncultured cave bacterium, Promoter region upstream of a wing-spot gene]
        submitters: {several: person}
        release_on: date
        origin: countrycode
      defaults: {page: 1}
ecology:
  split: train
  questions:
  - Why are the tropics so rich in species?
  - What is a keystone species?
  - Is rewilding a good idea?
  functions:
    shannon_index:
      purpose: compute the Shannon diversity of a sample
      wordings:
      - Get Shannon's H for {counts}[, {evenness}].
      - What's the Shannon score of a pond with species tallies {counts}?
      - Year 9 emptied the pitfall traps. The beetles came to {counts}. Give me the Shannon diversity[, {evenness}].
      values:
        counts: {several: {between: [1, 140]}}
        evenness: [[true, plus how even it is], [false, without the evenness]]
      defaults: {log_base: e, evenness: false}
    simpson_index:
      purpose: compute the Simpson diversity of a sample
      wordings:
      - Get Simpson's index for {cover}[ as {form}].
      - What's the Simpson score of a plot with cover values {cover}?
      - We did the meadow before it was mown. The plants covered {cover}. I'd like Simpson's diversity[, as {form}].
      values:
        cover: {several: {between: [0.5, 40.0], decimals: 1}}
        form: [[complement, one minus D], [inverse, one over D], [dominance, plain D]]
      defaults: {form: complement}
    mark_recapture:
      purpose: estimate a population from two rounds of trapping
      wordings:
      - Estimate the total from {M} tagged, then {C} caught of which {R} had tags[, {chapman}].
      - If {R} of the {C} newts we netted today were among the {M} we marked earlier, how many live here?
      - Last night we trapped {C} voles, and {R} had clipped fur. We clipped {M} in April. How big is the population[, {chapman}]?
      values:
        M: {between: [40, 400]}
        C: {between: [40, 400]}
        R: {between: [3, 38]}
        chapman: [[true, corrected for small samples], [false, with no correction]]
      defaults: {chapman: false}
    growLogistic:
      purpose: project a population that is limited by its habitat
      wordings:
      - Project {n0} deer for {years} at {r} a year with a ceiling of {K}.
      - Where the land supports at most {K}, how many will {n0} animals become in {years}, growing {r} annually?
      - We released {n0} birds on the island. Look ahead {years}. They increase by {r} a year, and there's food for {K}, so how many will there be?
      values:
        n0: {between: [20, 900]}
        K: {between: [2000, 2000000], form: rounded}
        r: {between: [3, 60], form: percent}
        years: [[10, a decade], [20, two decades], [50, half a century], [25, a quarter of a century], [100, a century]]
    growExponential:
      purpose: project a population that grows without limit
      wordings:
      - Project {n0} rabbits for {years} years of unchecked growth at {r}.
      - With nothing holding them back, how many will {n0} crayfish be after {years} years at {r} a year?
      - An invasive snail is rising by {r} yearly, with no cap in sight. We counted {n0}. What about {years} years from now?
      values:
        n0: {between: [20, 900]}
        r: {between: [3, 60], form: percent}
        years: {between: [2, 30]}
      defaults: {harvest: 0, offset: 0}
    predator_prey_sim:
      purpose: simulate a Lotka-Volterra system
      wordings:
      - Simulate {start.predators} lynx hunting {start.prey} hares, with hares breeding at {alpha} and lynx dying at {gamma}[, attack rate {beta}].
      - How do {start.prey} mice and {start.predators} owls cycle if owl mortality is {gamma} and the mouse birth rate {alpha}?
      - I want a demo for lecture 6. Give the prey a growth rate of {alpha} and the hunters a death rate of {gamma}. Run it from {start.predators} hunters and {start.prey} prey.
      values:
        start.prey: {between: [200, 5000]}
        start.predators: {between: [5, 150]}
        alpha: {between: [0.2, 1.5], decimals: 1}
        gamma: {between: [0.1, 0.9], decimals: 1}
        beta: {between: [0.002, 0.05], decimals: 3}
      defaults: {beta: 0.01, delta: 0.001, steps: 500}
    trophic_energy_left:
      purpose: work out the energy that reaches a level of a food chain
      wordings:
      - Find what's left of {producer_kj} kJ for the {level}[ at {transfer_pct}% per step].
      - How much do the {level} get when the grass captures {producer_kj} kJ?
      - I'm drawing a pyramid for homework. Its base is {producer_kj} kilojoules[ and each tier keeps {transfer_pct} percent]. What goes in the box for {level}?
      values:
        producer_kj: {between: [50000, 90000000], form: rounded}
        level: [[2, herbivores], [3, animals that eat the herbivores], [4, tertiary consumers]]
        transfer_pct: {between: [5, 20]}
      defaults: {transfer_pct: 10, timeout_ms: 5000}
    Quadrat_Record:
      purpose: enter the plants found in a survey square
      wordings:
      - Record {taxa} in the quadrat at {site} on {surveyed}[, {bare_ground_pct}% bare].
      - Could you enter for {surveyed} that the square at "{site}" held {taxa}?
      - My notebook got soaked on {surveyed}. I can still read {taxa}[ and {bare_ground_pct} percent bare earth]. Put that down for {site}.
      values:
        site: [Nether Wallop Water Meadows, Coed y Brenin north ride, St. Abb's Head clifftop, Old Brickworks Pit No. 3, Marais de l'Étang Perdu]
        taxa: {several: [Festuca rubra, yarrow, Lotus corniculatus, ribwort plantain, devil's-bit scabious, Carex flacca]}
        surveyed: date
        bare_ground_pct: {between: [2, 70]}
      defaults: {side_m: 1}
    species_area_loss:
      purpose: predict the species lost when a habitat shrinks
      wordings:
      - Predict extinctions among {richness} species as forest falls from {area_before_ha} to {area_after_ha} ha[, z = {z}].
      - With only {area_after_ha} hectares left of {area_before_ha}, how many of the {richness} kinds of bird will vanish?
      - The marsh hosts {richness} species. The plan spares {area_after_ha} ha, out of {area_before_ha} today. What's the toll?
      values:
        area_before_ha: {between: [50000, 4000000], form: rounded}
        area_after_ha: {between: [2000, 45000], form: rounded}
        richness: {between: [40, 900]}
        z: {between: [0.12, 0.4], decimals: 2}
      defaults: {z: 0.25, page: 1, timeout_ms: 5000}
    camtrap_search:
      purpose: search the pictures taken by camera traps
      wordings:
      - Find trail camera shots of {animals} later than {after}[ at {station}].
      - Did the traps catch {animals} after {after}[, with at least {min_confidence} certainty]?
      - A ranger thinks they come out late. Go through the camera frames from {after} onward. I'm after {animals}.
      values:
        animals: {several: animal}
        after: time
        station: slug
        min_confidence: {between: [50, 99], form: percent}
      defaults: {min_confidence: 0.8, offset: 0, verbose: false}
pharmacy:
  split: train
  questions:
  - Why do some pills have to be taken with food?
  - How was penicillin discovered?
  - Why does the placebo effect work?
  functions:
    dose_by_weight:
      purpose: work out a dose from body weight
      wordings:
      - Split {mg_per_kg} mg/kg/day for a {weight_kg} kg patient, given {doses_per_day}[, capped at {cap_mg} mg].
      - How much is each dose, taken {doses_per_day}, for someone of {weight_kg} kg on {mg_per_kg} mg per kilo a day?
      - I'm double-checking the chart for bed 12. It's given {doses_per_day} and totals {mg_per_kg} mg/kg daily. The scales said {weight_kg} kg, so what is one dose?
      values:
        mg_per_kg: {between: [0.5, 30.0], decimals: 1}
        weight_kg: {between: [4.0, 110.0], decimals: 1}
        doses_per_day: [[1, once daily], [2, morning and night], [3, every eight hours], [4, every six hours]]
        cap_mg: {between: [200, 2000]}
    dose_by_surface:
      purpose: work out a dose from body surface area
      wordings:
      - Calculate {mg_per_m2} mg/m² for a patient of {patient.height_cm} cm and {patient.weight_kg} kg[ by {formula}].
      - For someone weighing {patient.weight_kg} kg at {patient.height_cm} cm tall, what does {mg_per_m2} mg per square metre come to?
      - Cycle 2 starts tomorrow. She's {patient.weight_kg} kg now, the protocol says {mg_per_m2} mg/m², and her height is {patient.height_cm} cm. How many milligrams?
      values:
        mg_per_m2: {between: [10, 600]}
        patient.height_cm: {between: [100, 198]}
        patient.weight_kg: {between: [18.0, 120.0], decimals: 1}
        formula: [[mosteller, Mosteller], [dubois, Du Bois], [haycock, Haycock]]
      defaults: {formula: mosteller}
    ivDripRate:
      purpose: compute the drops per minute of a gravity infusion
      wordings:
      - Give the drip rate for {volumeMl} mL over {overMinutes} with a {dropFactor} gtt/mL set.
      - With tubing of {dropFactor} drops per mL, how many drops a minute run in {volumeMl} mL in {overMinutes}?
      - All the pumps are in use. The order is for {overMinutes}, the set gives {dropFactor} drops/mL, and the bag is {volumeMl} mL. What do I count?
      values:
        volumeMl: [100, 250, 500, 1000]
        overMinutes: [[90, an hour and a half], [240, four hours], [480, eight hours], [45, three quarters of an hour], [360, six hours]]
        dropFactor: [10, 15, 20, 60]
      defaults: {timeout_ms: 5000}
    ivPumpRate:
      purpose: compute the pump setting for a weight-based infusion
      wordings:
      - Give the mL/h for {mcgKgMin} mcg/kg/min at {weightKg} kg, with {drugMg} mg in {bagMl} mL.
      - A {bagMl} mL bag holds {drugMg} mg, so what do I set for a {weightKg} kg adult on {mcgKgMin} mcg/kg/min?
      - This is a practice question for my finals. The patient is {weightKg} kg, and {drugMg} mg was added to {bagMl} mL. What pump speed delivers {mcgKgMin} micrograms per kilo per minute?
      values:
        mcgKgMin: {between: [0.05, 12.0], decimals: 2}
        weightKg: {between: [40, 130]}
        drugMg: {between: [4, 800]}
        bagMl: [50, 100, 250, 500]
    crcl:
      purpose: estimate creatinine clearance
      wordings:
      - Run Cockcroft-Gault for a {sex} of {age}, {wt} kg, creatinine {scr}.
      - What's the kidney clearance of a {wt} kg {sex} with a creatinine of {scr} mg/dL who is {age} years old?
      - Bloods are back, and creatinine is {scr} mg/dL. It's the {age}-year-old {sex} in room 4, who weighs {wt} kg. I need the CrCl before I dispense.
      values:
        age: {between: [18, 95]}
        wt: {between: [40, 130]}
        scr: {between: [0.5, 4.5], decimals: 1}
        sex: [[F, woman], [M, man], [F, lady], [M, gentleman]]
      defaults: {use_ideal_weight: false}
    alligation_mix:
      purpose: find how much of two strengths to blend for a strength between them
      wordings:
      - Make {batch_g} g of {target_pct}% ointment out of {strong_pct}% and {weak_pct}% stock.
      - How much each of the {weak_pct}% and the {strong_pct}% cream gives {target_pct}% in a {batch_g} g jar?
      - The script asks for {target_pct} percent, which nobody sells. I have {strong_pct}% and {weak_pct}% on the shelf. What do I weigh out for {batch_g} grams?
      values:
        strong_pct: {between: [20, 95]}
        weak_pct: {between: [0.5, 4.5], decimals: 1}
        target_pct: {between: [5, 18]}
        batch_g: {between: [30, 1000]}
    pk_steady_state:
      purpose: predict the average blood level of a drug on repeated dosing
      wordings:
      - Predict Css for {dose_mg} mg every {tau_h} hours at a clearance of {clearance_l_h} L/h[ and {F} bioavailability].
      - Clearing {clearance_l_h} litres an hour, where does the level settle on {tau_h}-hourly doses of {dose_mg} mg?
      - We're modelling compound 19.[ Only {F} is absorbed.] Clearance is {clearance_l_h} L/h and volunteers take {dose_mg} mg each {tau_h} h. What's the plateau?
      values:
        dose_mg: {between: [10, 1000]}
        tau_h: [6, 8, 12, 24]
        clearance_l_h: {between: [0.5, 40.0], decimals: 1}
        F: {between: [20, 95], form: percent}
      defaults: {F: 1.0}
    Label_Print:
      purpose: print a dispensing label
      wordings:
      - Print a label[ {large_print}] for {patient_name}'s {medicine} saying "{directions}", expiring {expires}.
      - Can I get '{directions}' on a sticker for {medicine}, good until {expires}, for {patient_name}?
      - '{patient_name} is waiting at the counter. The {medicine} keeps until {expires}. The label should read "{directions}"[, {large_print}].'
      values:
        patient_name: person
        medicine: drug
        directions: [Take as shown on your yellow card, Swallow whole with a full glass of water, Take one tablet each morning after food, Do not stop unless your doctor tells you to, Take at the same time every day]
        expires: date
        large_print: [[true, in big letters], [false, in the normal type size]]
      defaults: {large_print: false, page: 1}
    formulary_generics:
      purpose: list cheaper equivalents of medicines
      wordings:
      - List generic versions of {medicines} sold in {market}[ to be given {route}].
      - In {market}, which unbranded products match {medicines}?
      - Dad is moving to {market} at 74. He's on {medicines}[, taken {route}]. What low-cost equivalents do they have?
      values:
        medicines: {several: drug}
        market: countrycode
        route: [[PO, by mouth], [IV, into a vein], [PR, rectally]]
      defaults: {route: PO}
    formulary_shortages:
      purpose: check whether medicines are in short supply
      wordings:
      - Check {market} for shortages of {medicines}[, {include_resolved}].
      - Is there any trouble getting {medicines} in {market}?
      - Our wholesaler shorted us twice on {medicines}. We're in {market}. Show me the supply alerts[, {include_resolved}].
      values:
        medicines: {several: drug}
        market: countrycode
        include_resolved: [[true, including ones that are over], [false, current ones only]]
      defaults: {include_resolved: false, verbose: false}
laboratory:
  split: train
  questions:
  - Why are lab coats white?
  - What makes an experiment reproducible?
  - How should I keep a good notebook?
  functions:
    rpm_to_rcf:
      purpose: convert a centrifuge's speed to g-force
      wordings:
      - Turn {rpm} rpm on a {rotor_radius_cm} cm rotor into g.
      - With a radius of {rotor_radius_cm} cm, what force do tubes feel at {rpm} rpm?
      - The methods section is due. I spun at {rpm} revs in the {rotor_radius_cm} cm rotor. What's that in times gravity?
      values:
        rpm: {between: [800, 60000], form: rounded}
        rotor_radius_cm: {between: [4.0, 22.0], decimals: 1}
    rcf_to_rpm:
      purpose: convert a g-force to a centrifuge's speed
      wordings:
      - Turn {rcf} x g on a {rotor_radius_cm} cm rotor into rpm.
      - With a radius of {rotor_radius_cm} cm, how fast must I spin for {rcf} times gravity?
      - Step 5 of the kit says {rcf} x g. Our old machine only shows revs, and its arm is {rotor_radius_cm} cm. What do I dial?
      values:
        rcf: {between: [300, 100000], form: rounded}
        rotor_radius_cm: {between: [4.0, 22.0], decimals: 1}
      defaults: {round_to_nearest: 100, output: json}
    buffer_recipe:
      purpose: give the amounts to weigh for a buffer
      wordings:
      - Write a recipe for {litres} of {mM} mM {system} at pH {pH}[ with {additives}].
      - What do I weigh for pH {pH} {system}, {mM} millimolar, to make {litres}?
      - Someone finished the {system} again. I need {litres} at pH {pH}[, containing {additives}]. How do I make it at {mM} mM?
      values:
        system: [[PBS, phosphate-buffered saline], [TRIS, Tris], HEPES, [ACETATE, sodium acetate], [CITRATE, citrate]]
        pH: {between: [4.0, 9.0], decimals: 1}
        mM: {between: [10, 500]}
        litres: [[0.5, half a litre], [0.25, a quarter of a litre], [1, a litre], [2, a couple of litres], [0.1, 100 mL]]
        additives: {several: [EDTA, Tween 20, glycerol, DTT, BSA]}
      defaults: {temp_c: 25, output: json}
    titration_unknown:
      purpose: find the concentration of a sample from repeated titrations
      wordings:
      - Get the molarity of a {aliquot_ml} mL sample from titres {titres_ml} of {titrant_molarity} M base[, {discard_rough}].
      - How strong is my acid if {titrant_molarity} M NaOH took {titres_ml} mL to neutralise {aliquot_ml} mL portions?
      - It went pink at {titres_ml} mL. Each flask had {aliquot_ml} mL and the burette held {titrant_molarity} molar. Work out the unknown[, {discard_rough}].
      values:
        titres_ml: {several: {between: [18.0, 26.0], decimals: 2}}
        titrant_molarity: {between: [0.05, 1.0], decimals: 2}
        aliquot_ml: [10, 20, 25, 50]
        discard_rough: [[true, ignoring the first rough run], [false, using every run]]
      defaults: {discard_rough: false}
    beerLambertConc:
      purpose: turn an absorbance into a concentration
      wordings:
      - Convert an absorbance of {A} to molarity with ε = {epsilon}[ and a {pathCm} cm path].
      - With an extinction coefficient of {epsilon}, how concentrated is a sample that reads {A}?
      - I purified the protein at last. The spec shows {A}[, the blank {blank}], and its coefficient is {epsilon}. What have I got?
      values:
        A: {between: [0.05, 1.9], decimals: 2}
        epsilon: {between: [2000, 220000], form: rounded}
        pathCm: {between: [0.1, 0.9], decimals: 1}
        blank: {between: [0.01, 0.04], decimals: 2}
      defaults: {pathCm: 1.0, blank: 0.0}
    hemocytometer_count:
      purpose: compute cell density and viability from a counting chamber
      wordings:
      - Get cells per mL from {live} live and {dead} dead in {squares} squares[, {dilution}].
      - Over {squares} squares I saw {dead} blue cells and {live} clear ones, so what's the density?
      - It's passage 11[, and the sample was {dilution}]. {dead} cells took up the dye and {live} didn't. That's across {squares} squares, so how is the culture?
      values:
        live: {between: [60, 400]}
        dead: {between: [2, 55]}
        squares: {between: [2, 9]}
        dilution: [[2, diluted twofold], [10, diluted tenfold], [5, diluted fivefold]]
      defaults: {dilution: 1}
    ELN_AppendEntry:
      purpose: add a line to the electronic lab notebook
      wordings:
      - Note "{text}" under {experiment}[ {lock}].
      - Could you add to the notebook for {experiment} that '{text}'[, witnessed by {witnesses}]?
      - I still have gloves on. Write down "{text}". It belongs to {experiment}[, countersigned by {witnesses}].
      values:
        experiment: code
        text: [The solution turned cloudy after the second wash, 'Lane 4 is smeared, so repeat with less template', Left the plates at room temperature by mistake, Crystals appeared overnight in well B7, The balance drifts by 2 mg when the door opens, Yield was better with fresh catalyst]
        witnesses: {several: person}
        lock: [[true, and make it read-only], [false, and leave it editable]]
      defaults: {lock: false, timeout_ms: 5000, offset: 0}
    instrument_reserve:
      purpose: reserve a shared instrument
      wordings:
      - Reserve the {instrument} on {slot.day} at {slot.begins} for {slot.minutes} minutes[, {assisted}].
      - Can I have {slot.minutes} minutes from {slot.begins} on the {instrument} on {slot.day}?
      - My samples will be ready on {slot.day}. Put me on the {instrument} at {slot.begins}[, {assisted}]. It takes {slot.minutes} minutes.
      values:
        instrument: [[nmr_400, 400 MHz NMR], [sem, scanning electron microscope], [facs, cell sorter], [lcms, mass spec], [xrd, diffractometer]]
        slot.day: date
        slot.begins: time
        slot.minutes: {between: [20, 180]}
        assisted: [[true, with a technician on hand], [false, on my own]]
      defaults: {assisted: false}
    instrument_release:
      purpose: give up a reservation of a shared instrument
      wordings:
      - Cancel my {day} slot on the {instrument}[ {tell_waitlist}].
      - Can you free up the {instrument} that I had for {day}?
      - The prep failed, so I have nothing to run. Drop my {instrument} booking on {day}[ {tell_waitlist}].
      values:
        instrument: [[nmr_400, 400 MHz NMR], [sem, scanning electron microscope], [facs, cell sorter], [lcms, mass spec], [xrd, diffractometer]]
        day: date
        tell_waitlist: [[true, and let the next person know], [false, without alerting anyone]]
      defaults: {tell_waitlist: true, page: 1}
    pct_yield:
      purpose: compute percent yield
      wordings:
      - Give the yield for {actual} g out of a possible {theoretical} g[ at {purity} purity].
      - If {theoretical} g was the most I could get, how good is {actual} g?
      - On paper the reaction makes {theoretical} g. I scraped {actual} g off the filter[, {purity} pure]. What percentage is that?
      values:
        actual: {between: [0.2, 4.9], decimals: 2}
        theoretical: {between: [5.0, 9.9], decimals: 2}
        purity: {between: [80, 99], form: percent}
      defaults: {purity: 1.0, verbose: false}
calculus:
  split: train
  questions:
  - Did Newton or Leibniz invent calculus?
  - What is an infinitesimal, really?
  - When will I ever use integrals?
  functions:
    limit_at:
      purpose: evaluate the limit of an expression
      wordings:
      - Take the limit of {expr} as x goes to {approaches}[ {side}].
      - As x nears {approaches}[ {side}], what does {expr} tend to?
      - I'm stuck on exercise 8. It has x closing in on {approaches}[ {side}]. What's the limit of {expr}?
      values:
        expr: [[x*sin(x), x sin(x)], [x*log(x), x ln x], [(1 + x)**3, (1 + x)^3], [x**2*exp(-x), x^2 e^(-x)], [sqrt(x + 4), the square root of (x + 4)]]
        approaches: [[0, zero], [1, one], [2, two], [-1, minus one]]
        side: [[left, from below], [right, from above], [both, from either side]]
      defaults: {side: both}
    taylor_expand:
      purpose: expand a function as a power series
      wordings:
      - Expand {f} to order {order}[ around {about}][, {remainder}].
      - What's the degree {order} Taylor polynomial of {f}[ at x = {about}]?
      - My microcontroller can only add and multiply. Keep terms up to power {order}. I need a series for {f}[, {remainder}].
      values:
        f: formula
        order: {between: [2, 9]}
        about: {between: [1, 6]}
        remainder: [[true, with a bound on the error], [false, without an error bound]]
      defaults: {about: 0, remainder: false, page: 1}
    newton_root:
      purpose: find a zero of a function by Newton's method
      wordings:
      - Run Newton-Raphson on {f} from {x0}[ to within {tol}].
      - Starting at {x0}, where does Newton's iteration on {f} end up[ after at most {max_iter} steps]?
      - My sketch suggests a crossing near {x0}. The curve is {f}. Polish that guess with tangents.
      values:
        f: formula
        x0: {between: [-5.0, 9.0], decimals: 1}
        tol: tiny
        max_iter: {between: [5, 200]}
      defaults: {tol: 1.0e-10, max_iter: 50, page: 1}
    bisect_root:
      purpose: find a zero of a function by halving an interval
      wordings:
      - Run bisection on {f} between {lo} and {hi}[ to within {tol}].
      - Below {hi} and above {lo}, where does interval halving put the zero of {f}?
      - We aren't allowed derivatives for this one. Bracket {f} with {hi} on the right and {lo} on the left. Close in on the root.
      values:
        f: formula
        lo: {between: [-9.0, -0.5], decimals: 1}
        hi: {between: [0.5, 9.0], decimals: 1}
        tol: tiny
      defaults: {tol: 1.0e-10}
    revolveVolume:
      purpose: compute the volume of a solid of revolution
      wordings:
      - Get the volume when {curve}, from {bounds.lower} to {bounds.upper}, is spun about the {axis} axis.
      - How much space is enclosed by turning {curve} round the {axis} axis, up to x = {bounds.upper} from x = {bounds.lower}?
      - I'm designing a vase around the {axis} axis. Its profile is {curve}, for x between {bounds.lower} and {bounds.upper}. How much will it hold?
      values:
        curve: formula
        bounds.lower: {between: [0, 3]}
        bounds.upper: {between: [4, 12]}
        axis: [[x, horizontal], ["y", vertical]]
    revolveSurface:
      purpose: compute the area of a surface of revolution
      wordings:
      - Get the area when {curve}, from {bounds.lower} to {bounds.upper}, is spun about the {axis} axis[, {caps}].
      - How much skin does {curve} sweep out round the {axis} axis, up to x = {bounds.upper} from x = {bounds.lower}?
      - I'm gilding a shape turned on the {axis} axis. Its profile is {curve}, for x between {bounds.lower} and {bounds.upper}. How much surface must I cover[, {caps}]?
      values:
        curve: formula
        bounds.lower: {between: [0, 3]}
        bounds.upper: {between: [4, 12]}
        axis: [[x, horizontal], ["y", vertical]]
        caps: [[true, counting the flat ends], [false, leaving the ends open]]
      defaults: {caps: false}
    simpson_tabulated:
      purpose: integrate equally spaced samples by Simpson's rule
      wordings:
      - Integrate the samples {ys} with step {h}[, {cumulative}].
      - At intervals of {h}, what's the integral of the readings {ys}?
      - I have no formula, only a logger. It took a value every {h} seconds and got {ys}. Accumulate them by Simpson's rule.
      values:
        ys: {several: {between: [0.1, 25.0], decimals: 1}}
        h: {between: [0.1, 2.5], decimals: 1}
        cumulative: [[true, showing the running total], [false, giving only the final sum]]
      defaults: {cumulative: false}
    ode_ivp:
      purpose: solve a first-order differential equation numerically
      wordings:
      - Solve y' = {rhs} up to t = {t_end} with y(0) = {y0}[ using {scheme}][ in steps of {dt}].
      - What is y at time {t_end} if it starts at {y0} and changes at the rate {rhs}?
      - My model begins at {y0}. Its slope is {rhs}. March it on to t = {t_end}[ with {scheme}].
      values:
        rhs: [[-2*y, -2y], [t*y, t times y], [y - t**2, y - t^2], cos(t) - y, [y*(1 - y), y(1 - y)], [3*t + y, 3t + y]]
        y0: {between: [0.5, 9.0], decimals: 1}
        t_end: {between: [2, 20]}
        dt: {between: [0.02, 0.5], decimals: 2}
        scheme: [[rk4, fourth-order Runge-Kutta], [euler, forward Euler], [heun, Heun's method]]
      defaults: {dt: 0.01, scheme: rk4, use_cache: true, locale: en-US}
    partials:
      purpose: take partial derivatives
      wordings:
      - Give the partials of {expression} with respect to {wrt}[ {simplify}].
      - How does {expression} vary with {wrt}, holding the rest fixed?
      - I'm propagating errors for a report. The uncertainty is in {wrt}. Differentiate {expression} accordingly[ {simplify}].
      values:
        expression: [[x*y*z, xyz], [x**2 + y*z, x^2 + yz], [sin(x*y) + z, sin(xy) + z], [t*x**3 - y, t x^3 - y], [exp(x*t) + z*y, exp(xt) + zy]]
        wrt: {several: [x, "y", z, t]}
        simplify: [[true, and tidy up the result], [false, and leave the result raw]]
      defaults: {simplify: true}
    Worksheet_Generate:
      purpose: make a sheet of calculus exercises
      wordings:
      - Make {n} problems on {skills} headed "{heading}"[, {answer_key}][, due {due}].
      - Could I get a handout called '{heading}' that drills {skills} in {n} questions?
      - My class of 26 is shaky on {skills}. Put "{heading}" at the top. Set them {n} exercises[, {answer_key}].
      values:
        heading: [Limits Without Tears, 'Week 6, The Chain Rule Strikes Back', Mock Exam B (no calculators), Everything You Forgot Over the Summer, Mr. Adeyemi's Friday Challenge]
        skills: {several: [related rates, integration by parts, implicit differentiation, optimisation, partial fractions, L'Hôpital's rule]}
        "n": {between: [5, 30]}
        answer_key: [[true, with solutions at the back], [false, with no solutions]]
        due: date
      defaults: {answer_key: false, offset: 0, page: 1}
integers:
  split: train
  questions:
  - Why is 1 not a prime?
  - What is the Riemann hypothesis about?
  - Is zero a natural number?
  functions:
    next_prime_after:
      purpose: find the first prime above a number
      wordings:
      - Find the next prime past {n}[ {twin}].
      - Which prime comes right after {n}?
      - My hash table needs at least {n} slots. I'd like a prime size. Give me the closest one above[ {twin}].
      values:
        "n": {between: [1000, 900000000], form: rounded}
        twin: [[true, that has a twin], [false, twin or not]]
      defaults: {twin: false}
    prev_prime_before:
      purpose: find the last prime below a number
      wordings:
      - Find the biggest prime under {n}.
      - Which prime comes right before {n}?
      - The counter overflows at {n}. I'd like a prime modulus. Give me the closest one below.
      values:
        "n": {between: [1000, 900000000], form: rounded}
      defaults: {rounds: 20}
    crt_solve:
      purpose: solve two simultaneous congruences
      wordings:
      - Solve x ≡ {r1} mod {m1} and x ≡ {r2} mod {m2}.
      - Which number, divided by {m1}, leaves {r1}, and leaves {r2} when divided by {m2}?
      - Gran set us a riddle about eggs. In rows of {m1} there are {r1} over. There are {r2} over in rows of {m2}, so how many eggs?
      values:
        r1: {between: [1, 4]}
        m1: [5, 7, 11, 13]
        r2: {between: [1, 7]}
        m2: [8, 9, 17, 19]
      defaults: {offset: 0}
    modinv:
      purpose: invert a number modulo another
      wordings:
      - Get the inverse of {a} mod {m}[ {show_bezout}].
      - Modulo {m}, what times {a} makes 1?
      - I'm breaking a toy cipher with {m} symbols. It multiplies by {a}. Find the multiplier that undoes it[ {show_bezout}].
      values:
        a: {between: [2, 95]}
        m: [97, 101, 257, 1009, 7919]
        show_bezout: [[true, and show the Bézout coefficients], [false, and skip the working]]
      defaults: {show_bezout: false, offset: 0}
    totient:
      purpose: compute Euler's phi
      wordings:
      - Evaluate φ({n}).
      - How many numbers below {n} share no factor with it?
      - I'm doing RSA by hand for fun. My modulus is {n}. What's its totient?
      values:
        "n": number
      defaults: {verbose: false}
    ContinuedFraction_Approx:
      purpose: find the best fraction for a decimal
      wordings:
      - Approximate {value} by a ratio whose bottom has at most {max_denominator}[, {mixed}].
      - Keeping the denominator to {max_denominator}, which fraction is nearest to {value}?
      - I'm cutting clock wheels for a ratio of {value}. The lower number can't exceed {max_denominator}. What's the best match?
      values:
        value: {between: [0.1, 4.99999], decimals: 5}
        max_denominator: [[99, two digits], [999, three digits], [9, a single digit], [9999, four digits]]
        mixed: [[true, as a mixed number], [false, as a plain fraction]]
      defaults: {mixed: false, verbose: false}
    diophantineLinear:
      purpose: find whole-number solutions of ax + by = c
      wordings:
      - Solve {a}x + {b}y = {c} in integers[, {nonNegative}].
      - Can {c} be made from x lots of {a} and y lots of {b}[, {nonNegative}]?
      - Postage is {c} cents. I have x stamps of {a} and y stamps of {b} in mind. Which whole numbers work[, {nonNegative}]?
      values:
        a: {between: [3, 40]}
        b: {between: [3, 60]}
        c: {between: [100, 990]}
        nonNegative: [[true, with no negative answers], [false, with negatives allowed]]
      defaults: {nonNegative: false, use_cache: true}
    classify_integer:
      purpose: test a number for special properties
      wordings:
      - Check whether {k} is {tests}.
      - Would you call {k} {tests}?
      - My new locker is number {k}. I'm hoping it's interesting. Test it for being {tests}.
      values:
        k: number
        tests: {several: [perfect, abundant, palindromic, triangular, squarefree, happy, Carmichael]}
      defaults: {base: 10, use_cache: true, output: json}
    sequence_guess:
      purpose: identify an integer sequence from its first terms
      wordings:
      - Identify the sequence {terms}[ and add {extend_by} more].
      - Is {terms} a known sequence?
      - I counted tilings for small boards and got {terms}. Somebody must have seen this before. What is it[, and what are the next {extend_by}]?
      values:
        terms: {several: {between: [1, 200]}}
        extend_by: {between: [2, 10]}
      defaults: {extend_by: 0, allow_offset: true}
    conjecture_status:
      purpose: report how far a conjecture has been settled
      wordings:
      - Look up the standing of "{statement}"[ as of {as_of}].
      - Has anyone proved '{statement}'[ by {as_of}]?
      - A podcast claimed "{statement}". I'm doubtful. Check whether that's a theorem or still open.
      values:
        statement: [Every even number above 2 is a sum of two primes, There are infinitely many Mersenne primes, No odd perfect number exists, There is always a prime between consecutive squares, Every 3n+1 orbit eventually reaches 1]
        as_of: date
      defaults: {output: json}
probability:
  split: train
  questions:
  - Is anything truly random?
  - Why do people fall for the gambler's fallacy?
  - What divides Bayesians from frequentists?
  functions:
    bayes_positive_test:
      purpose: find the chance of a condition given a positive test
      wordings:
      - Get the chance that a positive is real with {sensitivity} sensitivity, {specificity} specificity and {prevalence} prevalence.
      - If {prevalence} of people have it, and the test clears {specificity} of the healthy and catches {sensitivity} of the sick, what does my positive mean?
      - Our scanner flagged a weld. It passes {specificity} of good ones and spots {sensitivity} of bad ones. Only {prevalence} are bad, so how likely is this one?
      values:
        prevalence: {between: [0.1, 5.0], decimals: 1, form: percent}
        sensitivity: {between: [70, 99], form: percent}
        specificity: {between: [80, 99], form: percent}
    bayes_negative_test:
      purpose: find the chance that a condition was missed by a negative test
      wordings:
      - Get the chance that a negative is wrong with {sensitivity_pct}% sensitivity, {specificity_pct}% specificity and {prevalence_pct}% prevalence.
      - My swab was negative, but with {prevalence_pct}% infected, specificity of {specificity_pct}% and sensitivity of {sensitivity_pct}%, might I still have it?
      - The sniffer dog passed a bag. She ignores {specificity_pct} percent of clean ones and finds {sensitivity_pct} percent of those with fruit. As {prevalence_pct} percent hold fruit, what's the risk that she missed some?
      values:
        prevalence_pct: {between: [0.5, 30.0], decimals: 1}
        sensitivity_pct: {between: [70, 99]}
        specificity_pct: {between: [80, 99]}
      defaults: {timeout_ms: 5000, offset: 0}
    urn_draw_pmf:
      purpose: give the chance of a number of hits when drawing without replacement
      wordings:
      - Find the odds that, of {draws} taken from {population} with {marked} faulty, the faulty ones number {hits}.
      - With {marked} red among {population} marbles, how likely is it that I get {hits} of the red in a handful of {draws}?
      - I bought {draws} raffle tickets. There are {marked} winners in the drum of {population}. What's the chance that my winners come to {hits}?
      values:
        population: {between: [40, 200]}
        marked: {between: [8, 30]}
        draws: {between: [5, 15]}
        hits: [[0, none], [1, exactly one], [2, exactly a pair], [3, exactly three]]
    birthday_clash:
      purpose: compute the chance that two random picks coincide
      wordings:
      - Give the chance of a shared birthday among {group_size} people[, supposing {possibilities} possible dates].
      - How likely is a repeat in {group_size} random birthdays[ on a planet with {possibilities} days a year]?
      - There are {group_size} guests coming. I bet that two of them match on birthday[, or rather on a random code with {possibilities} values]. What are my odds?
      values:
        group_size: {between: [8, 900]}
        possibilities: {between: [1000, 900000000], form: rounded}
      defaults: {possibilities: 365}
    mm1_queue:
      purpose: analyse a queue with one server
      wordings:
      - Report {metrics} for a single till with {lam} arrivals and {mu} services an hour.
      - If our lone clerk can handle {mu} an hour and {lam} turn up, what about {metrics}?
      - I run the coffee cart by myself. I want to know {metrics}. I can serve {mu} people hourly and get {lam}.
      values:
        lam: {between: [2.0, 19.0], decimals: 1}
        mu: {between: [20.0, 60.0], decimals: 1}
        metrics: {several: [waiting time, queue length, utilisation, idle probability, time in system]}
    mmc_queue:
      purpose: analyse a queue with several servers
      wordings:
      - Analyse {c} tills, each serving {mu} an hour, with {lam} arrivals hourly.
      - How long is the wait when {lam} callers an hour reach {c} agents who each clear {mu}?
      - The airport opens desks at 5. Each processes {mu} passengers an hour, and {lam} arrive in that time. How is the line with {c} desks[ and room for {capacity}]?
      values:
        lam: {between: [20.0, 90.0], decimals: 1}
        mu: {between: [30.0, 60.0], decimals: 1}
        c: {between: [3, 12]}
        capacity: {between: [20, 90]}
      defaults: {discipline: FIFO, use_cache: true}
    gamblersRuin:
      purpose: find the chance of reaching a goal before going broke
      wordings:
      - Give the odds of turning {bankroll} chips into {goal} with {pWin} on each bet[, {expectedLength}].
      - With {pWin} each round, will I hit {goal} before my {bankroll} runs out?
      - My uncle swears he'll quit at {goal}. He has {bankroll} and stakes one at a time on {pWin}. Tell me his chances[ {expectedLength}].
      values:
        bankroll: {between: [5, 90]}
        goal: {between: [100, 500]}
        pWin: [[0.5, a fair coin], [0.25, one chance in four], [0.4, two chances in five], [0.6, three chances in five]]
        expectedLength: [[true, and how many bets it takes], [false, and never mind how long it takes]]
      defaults: {expectedLength: false}
    normal_between:
      purpose: give the share of a bell curve that lies between two values
      wordings:
      - Find P({low} < X < {high}) for a normal with mean {dist.mean} and SD {dist.sd}[ {plot}].
      - What share falls under {high} but over {low} when the spread is {dist.sd} around an average of {dist.mean}?
      - Line 2 fills jars to {dist.mean} g, with a sigma of {dist.sd}. We accept {low} to {high}. Tell me how many pass[ {plot}].
      values:
        dist.mean: {between: [90.0, 110.0], decimals: 1}
        dist.sd: {between: [2.0, 20.0], decimals: 1}
        low: {between: [60, 95]}
        high: {between: [100, 140]}
        plot: [[true, and shade it on a graph], [false, with no graph]]
      defaults: {plot: false}
    any_event_occurs:
      purpose: compute the chance that at least one of several independent events happens
      wordings:
      - Combine the independent risks {ps} into the chance of one or more.
      - How likely is at least one hit, given separate chances of {ps}?
      - I've applied for a few jobs. I rate my chances at {ps}. What are the odds of any offer at all?
      values:
        ps: {several: {between: [0.01, 0.6], decimals: 2}}
      defaults: {correlation: 0.0, timeout_ms: 5000, output: json}
    MonteCarlo_Run:
      purpose: run a stored simulation model many times
      wordings:
      - Simulate "{model_title}" {trials} times[ using {sampler}][, seed {seed}].
      - Can you do {trials} runs of the '{model_title}' model?
      - The board meets at 3 and the tails look noisy. Go up to {trials} iterations[ with {sampler}]. The model is "{model_title}".
      values:
        model_title: ['Harbour Bridge Cost Overrun, Rev. 4', 'Will the Reservoir Last the Summer?', Spare Parts for the Antarctic Winter, Pension Pot at 67 (gloomy case), Festival Gate Crowding]
        trials: {between: [10000, 500000000], form: rounded}
        sampler: [[lhs, Latin hypercube], [sobol, Sobol points], [random, plain random draws]]
        seed: number
      defaults: {sampler: random}
surveys:
  split: train
  questions:
  - Why did the polls miss so badly?
  - Do people lie on questionnaires?
  - What makes a question leading?
  functions:
    margin_of_error:
      purpose: compute the margin of error of a poll result
      wordings:
      - Put error bars on {p_hat} from {n} interviews[ at {confidence}% confidence].
      - We asked {n} people[ out of {population}] and {p_hat} agreed, so what's the plus or minus?
      - The paper's headline says {p_hat} back the tram. The small print mentions {n} respondents. How far off could it be?
      values:
        "n": {between: [200, 20000], form: rounded}
        p_hat: {between: [8, 70], form: percent}
        confidence: [90, 95, 99]
        population: {between: [30000, 60000000], form: rounded}
      defaults: {confidence: 95, deff: 1.0}
    response_rate:
      purpose: compute the share of a sample that answered
      wordings:
      - Give the response rate for {completes} returns from {invited} invitations[, {ineligible} of them ineligible].
      - Of {invited} letters, {completes} led to a full interview[ and {partials} to half of one], so how did we do?
      - Fieldwork closed on the 30th. We got {completes} finished forms. We had contacted {invited}, and I need the rate for the appendix.
      values:
        completes: {between: [200, 1900]}
        invited: {between: [3000, 90000], form: rounded}
        ineligible: {between: [10, 400]}
        partials: {between: [10, 190]}
      defaults: {ineligible: 0, partials: 0}
    nps_score:
      purpose: compute a Net Promoter Score
      wordings:
      - Get the NPS from {detractors} detractors, {promoters} promoters and {passives} passives[ {benchmark}].
      - What's our score if {passives} were lukewarm, {promoters} were fans and {detractors} were critics?
      - The quarter's feedback is in. {promoters} rated us top, {detractors} rated us low and {passives} sat in the middle. Work out the net figure[ {benchmark}].
      values:
        promoters: {between: [30, 900]}
        passives: {between: [30, 600]}
        detractors: {between: [10, 400]}
        benchmark: [[true, and compare us with the industry], [false, with no comparison]]
      defaults: {benchmark: false}
    Questionnaire_AddChoiceItem:
      purpose: add a multiple-choice question to a questionnaire
      wordings:
      - Add "{prompt}" to {form_id} with the options {choices}[, {multi}].
      - Can {form_id} offer {choices} as answers to a new item, '{prompt}'?
      - The council sent a late change to {form_id}. They want boxes for {choices}[, {multi}]. The wording is "{prompt}"
      values:
        form_id: slug
        prompt: ['How do you usually get to work?', 'Which of these did you use last week?', 'How would you prefer to travel, if cost were no object?', 'What did you take to school as a child?', 'Which would you give up last?']
        choices: {several: [bus, bicycle, on foot, own car, tram, car share, e-scooter]}
        multi: [[true, letting people tick several], [false, allowing just one tick]]
      defaults: {multi: false}
    Questionnaire_AddOpenItem:
      purpose: add a free-text question to a questionnaire
      wordings:
      - Add a comment box to {form_id} asking "{prompt}"[ {mandatory}].
      - Can '{prompt}' go in {form_id} as a write-in[ of up to {max_chars} characters]?
      - Tick boxes aren't telling us much. Put an open question in {form_id}[ {mandatory}]. It should say "{prompt}"
      values:
        form_id: slug
        prompt: ['What is the one thing we should change?', 'Tell us about your last visit, in your own words', 'Why did you decide not to renew?', 'Is there anything we forgot to ask?', Describe your street to someone who's never seen it]
        max_chars: {between: [100, 900]}
        mandatory: [[true, and don't let anyone skip it], [false, and let people skip it]]
      defaults: {max_chars: 1000, mandatory: false}
    rakeWeights:
      purpose: weight a survey to match the population
      wordings:
      - Rake {dataFile} on {margins}[, trimming at {trimAt}].
      - Can you make {dataFile} representative by {margins}?
      - Our panel is skewed on {margins}. The answers are in {dataFile}. Reweight them[, with nobody counting more than {trimAt}].
      values:
        dataFile: datafile
        margins: {several: [age, sex, region, education, housing tenure, past vote]}
        trimAt: {between: [2.0, 8.0], decimals: 1}
      defaults: {maxIterations: 50, offset: 0}
    sample_draw_systematic:
      purpose: pick every k-th unit from a list
      wordings:
      - Select {take} at even intervals from a register of {frame_size}[, {random_start}].
      - Out of {frame_size} addresses, which do I visit for a systematic sample of {take}?
      - We can afford {take} interviews. The roll lists {frame_size} names. Step through it regularly[ {random_start}].
      values:
        frame_size: {between: [5000, 40000000], form: rounded}
        take: {between: [100, 3000]}
        random_start: [[true, from a random starting point], [false, from the very first entry]]
      defaults: {random_start: true}
    sample_draw_stratified:
      purpose: share out a sample among strata
      wordings:
      - Allocate {take} interviews over strata of {strata_sizes}[, {allocation}].
      - With districts of {strata_sizes} households, how do I divide a sample of {take}?
      - We can afford {take} calls. The faculties have {strata_sizes} students. Spread the calls among them[, {allocation}].
      values:
        strata_sizes: {several: {between: [200, 9000]}}
        take: {between: [100, 600]}
        allocation: [[proportional, in line with their size], [equal, the same number each]]
      defaults: {allocation: proportional}
    cronbach_alpha:
      purpose: measure the reliability of a rating scale
      wordings:
      - Get alpha from item variances {item_variances} and a total variance of {total_variance}.
      - If the sum score varies by {total_variance} and the items by {item_variances}, is my scale consistent?
      - Reviewer 2 wants a reliability figure. The questions have variances {item_variances}. For the whole scale it's {total_variance}, so what is alpha?
      values:
        item_variances: {several: {between: [0.4, 2.2], decimals: 2}}
        total_variance: {between: [16.0, 40.0], decimals: 1}
    fieldwork_launch:
      purpose: send a questionnaire to a panel
      wordings:
      - Field {form_id} {mode} in {languages} until {closes}[, paying ${incentive}].
      - Can we run {form_id} through {closes}, {mode}, with versions in {languages}?
      - Ethics approval came this morning. We'll interview {mode} in {languages} and stop on {closes}. Start {form_id}.
      values:
        form_id: slug
        languages: {several: langcode}
        closes: date
        mode: [[CAWI, online], [CATI, by phone], [CAPI, face to face], [PAPI, on paper]]
        incentive: {between: [2, 25]}
      defaults: {incentive: 0, reminders: 1}
surveying:
  split: train
  questions:
  - How was Everest first measured?
  - Why are there brass discs set in pavements?
  - What is a geoid?
  functions:
    cogo_forward:
      purpose: find the coordinates of a point from a bearing and a distance
      wordings:
      - Set out a point {dist} m {azimuth} of E {station.easting}, N {station.northing}.
      - From northing {station.northing} and easting {station.easting}, where do I land going {azimuth} for {dist} m?
      - The old deed puts the corner {azimuth} of the iron pin, {dist} m off. The pin is at N {station.northing}, E {station.easting}. What are the corner's coordinates?
      values:
        station.easting: {between: [1000.0, 4999.0], decimals: 2}
        station.northing: {between: [5000.0, 9000.0], decimals: 2}
        azimuth: [[90, due east], [180, due south], [270, due west], [45, north-east], [225, south-west], [0, due north]]
        dist: {between: [5.0, 600.0], decimals: 1}
      defaults: {verbose: false, timeout_ms: 5000}
    cogo_inverse:
      purpose: find the bearing and distance between two grid points
      wordings:
      - Give the bearing and length from {occupied} to {target}[ in {angle_format}].
      - Which way and how far is peg {target} when I'm set up on {occupied}?
      - I need to sight the nail at {target}. The tripod is over {occupied}. What do I turn and tape?[ My instrument reads {angle_format}.]
      values:
        occupied: point
        target: point
        angle_format: [[dms, 'degrees, minutes and seconds'], [gon, grads], [deg, decimal degrees]]
      defaults: {angle_format: dms, use_cache: true}
    reduce_level:
      purpose: compute a height from two staff readings
      wordings:
      - Reduce a backsight of {bs} and a foresight of {fs} from a benchmark at {bm_rl} m.
      - How high is the peg if the staff read {fs} on it and {bs} on the {bm_rl} m datum?
      - The church benchmark is {bm_rl} m. Looking forward to the manhole I read {fs}, and looking back I had {bs}. What's the cover level?
      values:
        bm_rl: {between: [10.0, 250.0], decimals: 3}
        bs: {between: [0.3, 3.9], decimals: 3}
        fs: {between: [0.3, 3.9], decimals: 3}
      defaults: {collimation_error: 0.0, page: 1, output: json}
    slope_to_horizontal:
      purpose: reduce a slope distance to the horizontal
      wordings:
      - Flatten {sd} m shot at a zenith of {zenith}°[, {curvature}].
      - At {zenith} degrees from the zenith, what's the plan distance for a {sd} m sight?
      - The prism is across the valley. The display shows ZA {zenith} and SD {sd}. I want the level distance[, {curvature}].
      values:
        sd: {between: [10.0, 900.0], decimals: 2}
        zenith: {between: [70.0, 110.0], decimals: 1}
        curvature: [[true, allowing for the Earth's curve], [false, treating the Earth as flat]]
      defaults: {curvature: false}
    slope_to_height:
      purpose: find the rise from an instrument to a target
      wordings:
      - Get the height difference for {sd} m at zenith {zenith}°, instrument {hi} m and pole {ht} m.
      - With the prism on a {ht} m rod and the scope {hi} m up, how much higher is ground {sd} m away at a zenith of {zenith}?
      - We forgot the level, so it's trig today. ZA is {zenith}, the target is set to {ht} m, SD is {sd} and my axis is at {hi} m. What's the rise?
      values:
        sd: {between: [10.0, 900.0], decimals: 2}
        zenith: {between: [70.0, 110.0], decimals: 1}
        hi: {between: [1.3, 1.75], decimals: 2}
        ht: {between: [1.2, 2.5], decimals: 2}
    traverseAdjust:
      purpose: spread the misclosure of a traverse over its legs
      wordings:
      - Adjust legs of {legs} m for a misclosure of {errE} east and {errN} north[ by {rule}].
      - How do I share out {errN} m in northing and {errE} m in easting over sides {legs}?
      - The loop round the wood didn't close. Its sides were {legs}. We're out by {errN} m north and {errE} m east, so fix it.
      values:
        legs: {several: {between: [20.0, 300.0], decimals: 1}}
        errE: {between: [0.01, 0.25], decimals: 2}
        errN: {between: [0.01, 0.25], decimals: 2}
        rule: [[bowditch, compass rule], [lsq, least squares]]
      defaults: {rule: bowditch, page: 1}
    datum_transform:
      purpose: convert a position to a projected coordinate system
      wordings:
      - Reproject {latlon} into {crs}.
      - In {crs}, where is {latlon}?
      - The client's CAD file is in {crs}. My rover logged {latlon}[ in {epoch}]. Convert it for me.
      values:
        latlon: latlon
        crs: [[web_mercator, the projection that online maps use], [utm, Universal Transverse Mercator], [laea, Lambert equal-area], [eqc, plate carrée]]
        epoch: {between: [2000, 2025]}
      defaults: {offset: 0}
    Cadastre_GetPlan:
      purpose: fetch the registered plan of a land parcel
      wordings:
      - Get the plan of "{parcel}" showing {layers}[, {certified}].
      - Can I see {layers} on the plat for {parcel}?
      - My neighbour has moved the fence 2 feet. I need the {layers} drawn[, {certified}]. The title calls the land "{parcel}".
      values:
        parcel: ['Lot 14, Deposited Plan 80213', 'The North Half of Section 22, Township 4', Glebe Field otherwise Parson's Piece, Block C of Whitmore's Second Addition, 'Flurstück 118, Gemarkung Altdorf']
        layers: {several: [easements, boundary marks, contours, rights of way, building lines]}
        certified: [[true, as an officially stamped copy], [false, as an informal copy]]
      defaults: {certified: false}
    drone_gsd:
      purpose: compute the ground size of a pixel in aerial mapping
      wordings:
      - Give the GSD from {altitude_m} m with a {camera.focal_mm} mm lens and {camera.pixel_um} µm pixels[ at {overlap} overlap].
      - How fine is the map if {camera.pixel_um} micron pixels behind {camera.focal_mm} mm glass fly at {altitude_m} m?
      - We map the landfill on Thursday. The lens is {camera.focal_mm} mm, the permit allows {altitude_m} m and the sensor pitch is {camera.pixel_um} µm. What ground resolution is that?
      values:
        altitude_m: {between: [30, 120]}
        camera.focal_mm: {between: [8.0, 35.0], decimals: 1}
        camera.pixel_um: {between: [1.5, 4.5], decimals: 1}
        overlap: {between: [60, 90], form: percent}
      defaults: {overlap: 0.7}
    gnss_session_plan:
      purpose: forecast satellite geometry for a day's fieldwork
      wordings:
      - Forecast PDOP in {town} on {on} from {from_time} for {constellations}[ above {mask_deg}°].
      - Tracking {constellations}, how good is the geometry from {from_time} on {on} near {town}?
      - We have control points to observe in {town}. The receiver takes {constellations}. We'd start at {from_time} on {on}, so will the fix be strong?
      values:
        town: city
        'on': date
        from_time: time
        constellations: {several: [GPS, Galileo, GLONASS, BeiDou, QZSS]}
        mask_deg: {between: [12, 30]}
      defaults: {mask_deg: 10}
construction:
  split: train
  questions:
  - How did the Romans make concrete that lasts?
  - Why do big projects run late?
  - How does a tower crane get taller?
  functions:
    concrete_slab_volume:
      purpose: compute the concrete for a flat slab
      wordings:
      - Work out the concrete for a slab {length} m long, {width} m wide and {thick_mm} mm thick[, plus {waste}].
      - How many cubes go in a {thick_mm} mm floor that's {width} m across and {length} m in length?
      - The mixer lorry is booked for 7. The pad is {width} m wide, {thick_mm} mm deep and runs {length} m.[ Allow {waste} over.] How much do I order?
      values:
        length: {between: [2.0, 30.0], decimals: 1}
        width: {between: [1.5, 12.0], decimals: 1}
        thick_mm: {between: [75, 300]}
        waste: {between: [6, 15], form: percent}
      defaults: {waste: 0.05}
    concrete_pier_volume:
      purpose: compute the concrete for round piers
      wordings:
      - Work out the concrete for {count} piers, {dia_mm} mm across and {depth_m} m deep[, {as_bags}].
      - How much mix fills {depth_m} m holes bored at {dia_mm} mm, {count} of them?
      - I hired a {dia_mm} mm auger for the deck. We drilled {count} holes down to {depth_m} m. Tell me what to buy[, {as_bags}].
      values:
        count: {between: [2, 40]}
        dia_mm: {between: [200, 900]}
        depth_m: {between: [0.6, 9.0], decimals: 1}
        as_bags: [[true, counted in bags], [false, in cubic metres]]
      defaults: {as_bags: false}
    beam_sag_point:
      purpose: compute the deflection of a beam under one central load
      wordings:
      - Find the sag of a {span_m} m beam with {P_kN} kN at midspan, E {E_GPa} GPa and I {I_cm4} cm⁴[, {ends}].
      - For I = {I_cm4} cm⁴ and E = {E_GPa} GPa, how far does a single {P_kN} kN load in the middle bend a {span_m} m joist?
      - We want a hoist in the centre of the garage beam, pulling {P_kN} kN. The section is {I_cm4} cm⁴ at {E_GPa} GPa and crosses {span_m} m[, {ends}]. How much will it dip?
      values:
        span_m: {between: [2.0, 12.0], decimals: 1}
        P_kN: {between: [2, 150]}
        E_GPa: {between: [10, 210]}
        I_cm4: {between: [800, 90000], form: rounded}
        ends: [[pinned, simply resting on the walls], [fixed, built in at both ends]]
      defaults: {ends: pinned}
    beam_sag_uniform:
      purpose: compute the deflection of a beam under an evenly spread load
      wordings:
      - Find the sag of a {span_m} m beam with {w_kN_m} kN/m all along, E {E_GPa} GPa and I {I_cm4} cm⁴.
      - For I = {I_cm4} cm⁴ and E = {E_GPa} GPa, how far does a distributed {w_kN_m} kN per metre bend a {span_m} m joist?
      - We're knocking through to the kitchen. The wall above puts {w_kN_m} kN on every metre, the opening is {span_m} m, and the lintel has {E_GPa} GPa and {I_cm4} cm⁴. How much will it dip?
      values:
        span_m: {between: [2.0, 12.0], decimals: 1}
        w_kN_m: {between: [0.5, 40.0], decimals: 1}
        E_GPa: {between: [10, 210]}
        I_cm4: {between: [800, 90000], form: rounded}
      defaults: {limit_ratio: 360}
    stairLayout:
      purpose: divide a climb into steps
      wordings:
      - Lay out[ {shape}] stairs for a {totalRiseMm} mm climb[ with no step over {maxRiserMm} mm].
      - How many treads take me up {totalRiseMm} mm[ on a {shape} flight]?
      - The loft ladder has to go, as I'm 68. The floors are {totalRiseMm} mm apart. What steps should the joiner cut?
      values:
        totalRiseMm: {between: [900, 4200]}
        maxRiserMm: {between: [150, 220]}
        shape: [straight, [quarter_turn, L-shaped], [half_turn, U-shaped], [helical, spiral]]
      defaults: {maxRiserMm: 190, shape: straight, nosingMm: 20}
    brick_takeoff:
      purpose: count the bricks for a wall
      wordings:
      - Count bricks for a {skins} wall {wall.run_m} m long and {wall.rise_m} m high[ {with_mortar}].
      - How many bricks go into {wall.rise_m} m of height along {wall.run_m} m, {skins}[, less {openings_m2} m² of openings]?
      - The gale took our fence, so we're building a {skins} wall. It will stand {wall.rise_m} m tall over {wall.run_m} m. Figure the bricks[ {with_mortar}].
      values:
        wall.run_m: {between: [2.0, 40.0], decimals: 1}
        wall.rise_m: {between: [0.6, 4.0], decimals: 1}
        skins: [[1, single-leaf], [2, double-leaf]]
        openings_m2: {between: [0.5, 1.1], decimals: 1}
        with_mortar: [[true, and the sand and cement too], [false, and forget the mortar]]
      defaults: {openings_m2: 0.0, with_mortar: false, use_cache: true, page: 1}
    rafter_len:
      purpose: get a rafter's length
      wordings:
      - Size a rafter for a {run_ft} ft run at {pitch} in 12[ with a {overhang_in} inch eave].
      - On a {pitch}:12 roof, how long is the timber that covers {run_ft} feet horizontally?
      - I'm framing the barn with my 2 brothers. It climbs {pitch} inches a foot, and it's {run_ft} ft from wall to ridge on plan. What do we cut the rafters to?
      values:
        run_ft: {between: [6.0, 24.0], decimals: 1}
        pitch: {between: [3, 12]}
        overhang_in: {between: [6, 24]}
      defaults: {overhang_in: 0}
    site_diary_post:
      purpose: write up a day on a building site
      wordings:
      - Put "{summary}" in the diary of {job} for {date}, with {trades} present[ {delay_claim}].
      - Can you log that {trades} worked on {job} on {date}, and write '{summary}'?
      - I missed the entry for {date}. We had {trades} in at {job}. Say "{summary}"[ {delay_claim}].
      values:
        job: code
        date: date
        trades: {several: [scaffolders, steel fixers, bricklayers, plasterers, glaziers, groundworkers]}
        summary: [Second-floor pour finished ahead of the rain, Crane stood down from noon because of wind, Hit an unmarked drain near the east gate, 'Windows arrived, but three were the wrong size', Inspector passed the footings with no comments]
        delay_claim: [[true, and flag it as a delay], [false, and don't flag a delay]]
      defaults: {delay_claim: false}
    earthworks_truckloads:
      purpose: count the lorry loads to remove dug soil
      wordings:
      - Count trips for {bank_m3} m³ of cut that bulks by {swell_pct}%, at {truck_m3} m³ a load.
      - With {truck_m3} m³ tippers and {swell_pct} percent swell, how many runs clear {bank_m3} cubic metres?
      - The dig starts in week 9. Our clay fluffs up {swell_pct}%, and the wagons take {truck_m3} m³. How many loads is {bank_m3} m³ in situ?
      values:
        bank_m3: {between: [200, 2000000], form: rounded}
        swell_pct: {between: [10, 45]}
        truck_m3: {between: [6, 24]}
    Crane_CheckLift:
      purpose: check a lift against a crane's load chart
      wordings:
      - Check {load_t} t at {radius_m} m on the {crane_model}[ with {rigging_t} t of tackle].
      - Can a {crane_model} reach out {radius_m} m holding {load_t} tonnes[ in a {wind_ms} m/s wind]?
      - The chiller goes on the roof of level 6, {radius_m} m from the slew centre. We've hired the {crane_model}. Is {load_t} t within the chart?
      values:
        crane_model: [Hallvard TK-220 Luffer, Brontë All-Terrain 60, Okuda Mini Spider 3.8, Steinmetz CityBoy 45e, Marlowe Crawler MC-900]
        load_t: {between: [0.5, 40.0], decimals: 1}
        radius_m: {between: [3, 50]}
        rigging_t: {between: [0.1, 1.5], decimals: 1}
        wind_ms: {between: [3, 15]}
      defaults: {rigging_t: 0.0}
energy:
  split: train
  questions:
  - Will fusion power ever arrive?
  - Why is grid frequency so important?
  - What happened to peak oil?
  functions:
    wind_turbine_power:
      purpose: compute the output of a wind turbine
      wordings:
      - Find the output of a {rotor_d} m rotor in {wind} m/s wind, capturing {cp}.
      - If it harvests {cp} of a {wind} m/s breeze, what does a turbine {rotor_d} m across make?
      - Our co-op has 140 members and one hill. It blows {wind} m/s up there[ in air of {rho} kg/m³]. What would blades sweeping a {rotor_d} m circle give at {cp}?
      values:
        rotor_d: {between: [2, 220]}
        wind: {between: [3.0, 15.0], decimals: 1}
        cp: {between: [25, 50], form: percent}
        rho: {between: [1.0, 1.3], decimals: 2}
      defaults: {rho: 1.225, verbose: false}
    water_turbine_power:
      purpose: compute the output of a hydroelectric turbine
      wordings:
      - Find the output of {discharge} m³/s falling {head} m[ at {eff_pct}% efficiency].
      - From a {head} m drop, what can a hydro plant make with {discharge} cumecs?
      - We bought a mill built in 1840. The river carries {discharge} cubic metres a second and drops {head} m. How many kilowatts is that?
      values:
        head: {between: [2.0, 400.0], decimals: 1}
        discharge: {between: [0.1, 90.0], decimals: 1}
        eff_pct: {between: [60, 95]}
      defaults: {eff_pct: 85}
    lcoe:
      purpose: compute the levelised cost of electricity
      wordings:
      - Get the LCOE for a ${capex} plant making {mwh_yr} MWh a year for {life} years, with ${opex_yr} annual upkeep, at {wacc}.
      - Discounting at {wacc} over {life} years, what does a MWh cost if we spend {opex_yr} yearly and {capex} up front for {mwh_yr} MWh per annum?
      - The bid is due Friday. Output is {mwh_yr} MWh a year, maintenance {opex_yr} a year and construction {capex}. Money costs {wacc} and it lasts {life} years, so what's the lifetime unit cost?
      values:
        capex: {between: [2000000, 950000000], form: rounded}
        opex_yr: {between: [50000, 1900000], form: rounded}
        mwh_yr: {between: [5000, 3000000], form: rounded}
        life: {between: [15, 60]}
        wacc: {between: [4.0, 8.9], decimals: 1, form: percent}
      defaults: {degradation: 0.0, decommissioning: 0}
    capacityFactor:
      purpose: compare what a power station made with what it could have made
      wordings:
      - Get the capacity factor of a {nameplateMw} MW station that made {generatedMwh} MWh in {periodDays}.
      - Over {periodDays} we exported {generatedMwh} MWh, so how hard did our {nameplateMw} megawatts work?
      - The owners are grumbling. The meter shows {generatedMwh} MWh for {periodDays}, and the plant is rated {nameplateMw} MW. What's the load factor?
      values:
        nameplateMw: {between: [200, 1600]}
        generatedMwh: {between: [5000, 30000], form: rounded}
        periodDays: [[7, one week], [14, a fortnight], [30, the month of June], [31, the whole of January]]
    grid_mix_actual:
      purpose: report what generated a country's electricity on a past day
      wordings:
      - Show the metered generation[ from {fuels}] in {zone} on {day}[, {hourly}].
      - On {day}, what actually kept the lights on in {zone}?
      - I'm fact-checking a speech about {zone}. It mentions {day}. Get the recorded power mix[ for {fuels}][, {hourly}].
      values:
        zone: countrycode
        day: date
        fuels: {several: [wind, solar, nuclear, gas, lignite, hydro, biomass]}
        hourly: [[true, hour by hour], [false, as daily totals]]
      defaults: {hourly: false, page: 1}
    grid_mix_forecast:
      purpose: report what was predicted to generate a country's electricity on a day
      wordings:
      - Show the[ {horizon}] forecast of {fuels} generation in {zone} for {day}.
      - For {day}, how much power from {fuels} is predicted in {zone}?
      - Our desk trades {zone}. I'm exposed to {fuels} on {day}. Get the operator's[ {horizon}] outlook.
      values:
        zone: countrycode
        day: date
        fuels: {several: [wind, solar, nuclear, gas, lignite, hydro, biomass]}
        horizon: [[DA, day-ahead], [WA, week-ahead], [ID, intraday]]
      defaults: {horizon: DA, timeout_ms: 5000}
    storage_arbitrage:
      purpose: estimate the profit of one cycle of a grid battery
      wordings:
      - Work out the profit on {size_mwh} MWh bought at {buy_price} and sold at {sell_price}, with {round_trip} round trip.
      - Selling at ${sell_price} what we charged at ${buy_price}, what does a {round_trip} efficient {size_mwh} MWh battery clear?
      - The evening peak hit {sell_price}, after a midday low of {buy_price}. Our pack returns {round_trip} and holds {size_mwh} MWh. What was one cycle worth?
      values:
        size_mwh: {between: [2, 800]}
        buy_price: {between: [5, 60]}
        sell_price: {between: [70, 400]}
        round_trip: {between: [70, 95], form: percent}
      defaults: {wear_cost: 0, locale: en-US}
    pf_correction_kvar:
      purpose: size capacitors to raise a power factor
      wordings:
      - Size a bank to lift {load_kw} kW from {pf_now} to {pf_goal}.
      - To reach {pf_goal}, how many kvar does a {load_kw} kW plant at {pf_now} need[ on {hz} Hz]?
      - The utility fined our sawmill again. They want {pf_goal} and we sit at {pf_now}, drawing {load_kw} kW. What capacitors do we fit?
      values:
        load_kw: {between: [20, 2500]}
        pf_now: {between: [0.6, 0.85], decimals: 2}
        pf_goal: [[1, unity], [0.95, point nine five], [0.9, point nine], [0.98, point nine eight]]
        hz: [50, 60]
      defaults: {hz: 50}
    Outage_Declare:
      purpose: announce that a generating unit will be unavailable
      wordings:
      - Declare {mw_lost} MW off at {unit_name} from {begins_at} on {begins_on}[ {planned}], citing "{reason}".
      - Can you tell the market '{reason}', so {unit_name} is down {mw_lost} MW on {begins_on} from {begins_at}?
      - We lose {mw_lost} megawatts on {begins_on} at {begins_at}. It's {unit_name}. Post it[ {planned}] with the words "{reason}".
      values:
        unit_name: [Blackwater Reach CCGT Unit 2, Sønderhav Offshore Array B, Cwm Du Pumped Storage No. 4, Three Sisters Geothermal, Port Ellery Peaker (North)]
        mw_lost: {between: [20, 900]}
        begins_on: date
        begins_at: time
        reason: [Tube leak found in the superheater, Divers are clearing the intake screens, Export cable damaged by an anchor, Statutory inspection of the main transformer, High vibration on bearing three]
        planned: [[true, as scheduled work], [false, as a forced stop]]
      defaults: {planned: false}
    peak_shaving_need:
      purpose: find the storage that keeps demand under a limit
      wordings:
      - Size storage to hold {hourly_kw} kW below {ceiling_kw} kW[, keeping {reserve_pct}% spare].
      - With a {ceiling_kw} kW connection, how big a battery covers hourly loads of {hourly_kw}?
      - The bakery's ovens draw {hourly_kw} kW through the morning hours. We pay a penalty over {ceiling_kw}. How many kWh would avoid it?
      values:
        hourly_kw: {several: {between: [80.0, 400.0], decimals: 1}}
        ceiling_kw: {between: [150, 300]}
        reserve_pct: {between: [5, 30]}
      defaults: {reserve_pct: 0}
aviation:
  split: train
  questions:
  - How do wings really make lift?
  - Why are cabin windows rounded?
  - Will supersonic airliners come back?
  functions:
    crosswind_component:
      purpose: find the part of the wind that blows across a runway
      wordings:
      - Get the crosswind on a runway heading {rwy_heading} with wind from {wind.from_deg} at {wind.knots} kt[ gusting {gust}].
      - With {wind.knots} knots out of {wind.from_deg}°, how much is from the side when I land on heading {rwy_heading}?
      - It's my 3rd solo. Tower gives the wind as {wind.from_deg} degrees, {wind.knots} knots, and the strip points {rwy_heading}°. What's blowing across it?
      values:
        rwy_heading: {between: [10, 360]}
        wind.from_deg: {between: [10, 360]}
        wind.knots: {between: [4, 40]}
        gust: {between: [41, 55]}
      defaults: {locale: en-US, page: 1}
    headwind_component:
      purpose: find the part of the wind that blows along a runway
      wordings:
      - Get the headwind on a runway heading {rwy_heading} with wind from {wind.from_deg} at {wind.knots} kt.
      - With {wind.knots} knots out of {wind.from_deg}°, how much is on the nose when I depart on heading {rwy_heading}?
      - I'm worried about a tailwind. The sock shows {wind.knots} knots from {wind.from_deg} degrees, and the strip points {rwy_heading}°. What's blowing along it?
      values:
        rwy_heading: {between: [10, 360]}
        wind.from_deg: {between: [10, 360]}
        wind.knots: {between: [4, 40]}
      defaults: {magnetic: true}
    densityAltitude:
      purpose: compute the altitude at which an aircraft feels it is flying
      wordings:
      - Give the density altitude for a field {fieldElevFt} at {oatC}°C[, QNH {qnhHpa}].
      - When it's {oatC} Celsius, how thin is the air at a strip {fieldElevFt}?
      - We'll have 4 aboard. The aerodrome lies {fieldElevFt} and the thermometer says {oatC}°C.[ Pressure is {qnhHpa} hPa.] What's the DA?
      values:
        fieldElevFt: [[0, at sea level], [5280, a mile above sea level], [1000, a thousand feet up], [2500, two and a half thousand feet up]]
        oatC: {between: [-15, 44]}
        qnhHpa: {between: [980, 1040]}
      defaults: {qnhHpa: 1013}
    top_of_descent:
      purpose: work out how far out to begin descending
      wordings:
      - Plan a descent from {cruise_ft} ft to {target_ft} ft at {gs_kt} knots[ on a {path_deg}° path].
      - To be at {target_ft} feet, when do I leave {cruise_ft} doing {gs_kt} kt?
      - I always arrive too high in the sim. I'm making {gs_kt} knots over the ground and need {target_ft} ft at the fix. From {cruise_ft} ft, where do I start down?
      values:
        cruise_ft: {between: [9000, 41000], form: rounded}
        target_ft: {between: [1000, 6000], form: rounded}
        gs_kt: {between: [110, 480]}
        path_deg: {between: [2.0, 4.5], decimals: 1}
      defaults: {path_deg: 3.0}
    wb_check:
      purpose: check an aircraft's weight and balance
      wordings:
      - Do the weight and balance of a {type} with {front_lb} lb up front, {rear_lb} lb behind and {fuel_gal} gallons[, {landing_too}].
      - With {fuel_gal} gal, {rear_lb} lb in the back seats[, {bags_lb} lb of luggage] and {front_lb} lb in the front, is the {type} within limits?
      - I'm taking the in-laws up in the club's {type}. The back row weighs {rear_lb} pounds and the front {front_lb}, with {fuel_gal} gallons in the wings. Check the CG[ {landing_too}].
      values:
        type: [[C172, Cessna Skyhawk], [PA28, Piper Cherokee], [SR22, Cirrus SR22], [DA40, Diamond Star]]
        front_lb: {between: [120, 440]}
        rear_lb: {between: [30, 380]}
        fuel_gal: {between: [10, 48]}
        bags_lb: {between: [10, 100]}
        landing_too: [[true, for landing as well as takeoff], [false, for takeoff only]]
      defaults: {bags_lb: 0, landing_too: false}
    get_metar:
      purpose: fetch the latest observed weather at airfields
      wordings:
      - Pull the METAR for {stations}[ {decoded}].
      - What's being observed right now on the field at {stations}?
      - I'm in the crew room with 10 minutes to spare. Read me the current actuals for {stations}[ {decoded}].
      values:
        stations: {several: [[EGLL, Heathrow], [KJFK, New York JFK], [EHAM, Schiphol], [KLAX, LAX], [LFPG, Charles de Gaulle], [KORD, O'Hare], EDDF, YSSY, CYVR]}
        decoded: [[true, in plain English], [false, in raw code]]
      defaults: {decoded: false, verbose: false}
    get_taf:
      purpose: fetch the aerodrome forecast for airfields
      wordings:
      - Pull the TAF for {stations}[ covering {valid_at}].
      - What are pilots told to expect later at {stations}[, around {valid_at}]?
      - I need to choose an alternate. Read me the terminal forecasts for {stations}.[ We'd get there at {valid_at}.]
      values:
        stations: {several: [[EGLL, Heathrow], [KJFK, New York JFK], [EHAM, Schiphol], [KLAX, LAX], [LFPG, Charles de Gaulle], [KORD, O'Hare], EDDF, YSSY, CYVR]}
        valid_at: time
      defaults: {amendments: true, output: json}
    Logbook_AddFlight:
      purpose: enter a flight in a pilot's logbook
      wordings:
      - Log {hours} hours in {reg} on {flown}[, {night}], remarks "{remarks}".
      - Could you add '{remarks}' for my {flown} trip in {reg}, {hours} h[ with {landings} landings]?
      - I forgot to write up {flown}. I flew {reg} for {hours} hours[, {night}]. Under comments put "{remarks}".
      values:
        reg: [G-BXTL, N4721Q, D-EKMW, VH-ZUP, C-GJRA, ZK-TAW]
        flown: date
        hours: {between: [0.4, 6.5], decimals: 1}
        remarks: [Steep turns and two practice forced landings, 'Diverted for fog, landed on grass', First time over the mountains with passengers, 'Radio failed downwind, got a green light', 'Checkride passed, examiner R. Achterberg']
        night: [[true, all after dark], [false, all in daylight]]
        landings: {between: [2, 9]}
      defaults: {night: false, landings: 1}
    glide_reach:
      purpose: compute how far an aircraft can glide
      wordings:
      - Give the gliding range from {agl_ft} ft at {ld} to 1[ into {headwind_kt} knots][, holding back {safety}].
      - With an L/D of {ld}, how far do I get from {agl_ft} feet with no engine?
      - The thermals died at 5 o'clock. My ship does {ld}:1 and I had {agl_ft} ft under me. What distance could I cover?
      values:
        agl_ft: {between: [1500, 38000], form: rounded}
        ld: {between: [8, 55]}
        headwind_kt: {between: [5, 40]}
        safety: {between: [10, 40], form: percent}
      defaults: {headwind_kt: 0, safety: 0.0, page: 1}
    stall_speed_banked:
      purpose: find the stalling speed in a level turn
      wordings:
      - Give the stall speed at {bank_deg}° of bank for a plane that stalls at {vs_kt} kt[, {show_g}].
      - If I stall at {vs_kt} knots straight and level, what about tilted {bank_deg} degrees?
      - My instructor warned me about the turn to final. I was banked {bank_deg}°, and the book stall is {vs_kt} knots. Tell me the real one[ {show_g}].
      values:
        vs_kt: {between: [38, 140]}
        bank_deg: {between: [15, 70]}
        show_g: [[true, and the load factor with it], [false, and no load factor]]
      defaults: {show_g: false, offset: 0}
cloud:
  split: train
  questions:
  - Is the cloud really cheaper than owning servers?
  - What does serverless actually mean?
  - Why do people worry about vendor lock-in?
  functions:
    Compute_StopInstances:
      purpose: shut down one or more running instances while keeping their disks, so that they can be started again later
      wordings:
      - Power off {InstanceIds}[, {Hibernate}].
      - Could you halt {InstanceIds} for the weekend[, {Hibernate}]?
      - The load test wrapped up 2 hours ago and we're still paying for it. Switch off {InstanceIds}[, {Hibernate}], we'll want to boot up again on Monday.
      values:
        InstanceIds: {several: [i-0a41f9c27be3, i-07d2e88b1c55, i-0ffc3109ad72, i-03b6d4e7f018, i-09e15a6cc2d4, i-0c8827d05b9e]}
        Hibernate: [[true, preserving what's in memory], [false, discarding what's in memory]]
      defaults: {Hibernate: false, Force: false, DryRun: false}
    Compute_RebootInstances:
      purpose: request an operating system restart of one or more instances, which keep their addresses and attached volumes
      wordings:
      - Bounce {InstanceIds}[, allowing {GraceSeconds} seconds to go down cleanly].
      - Can you restart {InstanceIds}[ with a {GraceSeconds}s grace period]?
      - The kernel patch went on last night but isn't live yet. Please reboot {InstanceIds}.[ Give it {GraceSeconds} seconds before you pull the plug.]
      values:
        InstanceIds: {several: [i-0a41f9c27be3, i-0b7710e4d9a3, i-05ac62f3381d, i-0d94be2075cf, i-01e8c5a9f640]}
        GraceSeconds: {between: [20, 600]}
      defaults: {GraceSeconds: 240, DryRun: false, locale: en-US}
    storage_bucket_create:
      purpose: create an empty object storage bucket in the given region of the current project
      wordings:
      - Make a bucket named {bucket} in {region}[ on the {storage_class} tier][, and {versioning}].
      - Could I get a new[ {storage_class}] bucket over in {region}, called {bucket}?[ Oh, and {versioning}.]
      - Legal finally signed off on hosting in {region}. Set up {bucket} there as a fresh bucket[ and {versioning}]. I'll upload the 40 GB myself later.
      values:
        bucket: [acme-invoices-prod, tmp-uploads-7f3a, ml-artifacts-2025, nightly-db-dumps, kite-static-assets, legal-hold-archive-01]
        region: [[eu-west-1, Ireland], [eu-central-1, Frankfurt], [us-east-1, Virginia], [us-west-2, Oregon], [ap-northeast-1, Tokyo]]
        versioning: [[true, keep old versions of overwritten files], [false, don't keep old versions of files]]
        storage_class: [[STANDARD, standard], [INFREQUENT_ACCESS, infrequent access], [DEEP_ARCHIVE, deep archive]]
      defaults: {versioning: false, storage_class: STANDARD, requester_pays: false}
    storage_bucket_expire_objects:
      purpose: attach a lifecycle rule that permanently deletes a bucket's objects once they reach a given age
      wordings:
      - Auto-delete anything older than {age_days} from {bucket}[ whose key starts with "{key_prefix}"].
      - Can files in {bucket}[ beginning with '{key_prefix}'] be purged automatically after {age_days}?
      - Our storage bill doubled. Nobody opens those files after {age_days}, so have the {bucket} bucket drop them at that point.[ Only the ones prefixed "{key_prefix}".]
      values:
        bucket: slug
        age_days: [[7, a week], [14, a fortnight], [21, three weeks], [365, a year], [2, 48 hours], [730, two years]]
        key_prefix: [tmp_, debug-, export_2023, thumb_, raw.]
    growBlockVolume:
      purpose: increase the capacity of a block volume without detaching it
      wordings:
      - Take {volumeId} up to {sizeGiB} GiB[ and {iops} IOPS][, and {extendFilesystem}].
      - Aumenta el disco {volumeId} a {sizeGiB} GiB, por favor.
      - We got paged at 3am because the disk was 97% full. Can you make it {sizeGiB} GiB? It's {volumeId}.[ Please {extendFilesystem}.]
      values:
        volumeId: [vol-04c1e7a9, vol-9b22d0f3, vol-77ae5c10, vol-e3f0186b, vol-5d6a42cc]
        sizeGiB: {between: [50, 4000]}
        iops: {between: [3000, 64000], form: rounded}
        extendFilesystem: [[true, stretch the file system to fit], [false, leave the file system alone]]
      defaults: {iops: 3000, extendFilesystem: false}
    snapshotBlockVolume:
      purpose: take a point-in-time snapshot of a block volume
      wordings:
      - Snapshot {volumeId}[ with the note "{note}"].
      - Would you capture the current state of disk {volumeId}[ and hang on to it for {retainDays} days]?
      - I'm about to do something risky and want a way back. Grab a snap of {volumeId} first.[ Label it '{note}'.]
      values:
        volumeId: [vol-04c1e7a9, vol-1fa8b637, vol-c0d95e24, vol-62b7f1ad, vol-8e3309d5]
        note: ['Before the Postgres 16 upgrade, do not delete', Known-good state after Friday's hotfix, For the auditors (Q2 evidence), Last copy prior to decommissioning rack 4, 'pre-migration, ask Ingrid first']
        retainDays: {between: [3, 90]}
      defaults: {quiesce: false, retainDays: 30, locale: en-US}
    autoscaler_policy_put:
      purpose: create or replace the target-tracking policy of an instance group, overwriting any policy already in place
      wordings:
      - Autoscale {group} between {capacity.min} and {capacity.max} machines, aiming for {cpu_target} CPU[, with a {cooldown_s} second cooldown].
      - Can you keep CPU near {cpu_target} on {group}, with {capacity.max} nodes at most and {capacity.min} at least?
      - The sale starts soon and I'd like to sleep. Let {group} grow to {capacity.max} boxes but never dip under {capacity.min}. Processor load should hover around {cpu_target}.
      values:
        group: slug
        capacity.min: {between: [2, 6]}
        capacity.max: {between: [8, 80]}
        cpu_target: {between: [35, 85], form: percent}
        cooldown_s: {between: [30, 900]}
      defaults: {cooldown_s: 300, predictive: false, timeout_ms: 5000}
    billing_budget_create:
      purpose: define a monthly spending budget for a billing account and notify people when part of it is used up
      wordings:
      - Put a monthly budget of ${amount_usd} on {billing_account} and warn[ {recipients}] at {alert_pct}%.
      - Could you send a heads-up[ to {recipients}] when {billing_account} burns through {alert_pct}% of a {amount_usd} dollar monthly allowance?
      - Finance was not amused by last quarter. They want a warning at {alert_pct} percent of our monthly limit, which is ${amount_usd}. The account is {billing_account}.
      values:
        billing_account: [01A4F2-9C77B0-3DE815, 00BD61-E2204A-77F9C3, 018E3C-55AD09-B1426F, 01F7D8-0B63CE-A9904D, 0142AA-7E18F5-C60B32]
        amount_usd: {between: [5000, 4000000], form: rounded}
        alert_pct: {between: [50, 95]}
        recipients: {several: email}
      defaults: {include_credits: true, timeout_ms: 5000}
    billing_cost_breakdown:
      purpose: report what was actually spent between two days, split along one dimension
      wordings:
      - Break down our[ {metric}] cloud spend since {since} by {group_by}.
      - Per {group_by}, what has our infrastructure cost us from {since} onward?
      - My manager wants to know where the money goes. Give me one line per {group_by}, starting {since}.[ Use {metric} costs.]
      values:
        since: date
        group_by: [[SERVICE, product], [LINKED_ACCOUNT, sub-account], [REGION, region], [USAGE_TYPE, kind of usage]]
        metric: [unblended, amortized, net]
      defaults: {metric: unblended}
    lambda_cfg:
      purpose: update the memory and time limit of a serverless function
      wordings:
      - Give {fn} {mem_mb} of RAM[ and let it run for {max_runtime_s} seconds].
      - Would you set the memory to {mem_mb} on the {fn} function?
      - '{fn} keeps dying on big inputs. Let''s try it with {mem_mb} of memory[, cut off after {max_runtime_s}s], and see if that helps.'
      values:
        fn: [resizeThumbnail, stripe-webhook-handler, nightly_reconcile, authz-edge-v2, sendDigestEmails, pdfToText]
        mem_mb: [[512, half a gig], [1024, one gig], [2048, 2 GB], [4096, 4 GB], [256, a quarter of a gig], [3072, three gigs]]
        max_runtime_s: {between: [10, 900]}
      defaults: {arch: x86_64}
pipelines:
  split: train
  questions:
  - What is the difference between continuous delivery and continuous deployment?
  - Why do tests turn flaky?
  - Is it really so bad to deploy on a Friday?
  functions:
    ci_run_retry:
      purpose: run a finished pipeline again on the same commit and with the same variables
      wordings:
      - 'Rerun pipeline #{run_id}[, {failed_only}].'
      - Can you give run {run_id} another go[, {failed_only}]?
      - The registry was down for 10 minutes and took my build with it. Kick {run_id} again[, {failed_only}]. Nothing in the code changed.
      values:
        run_id: {between: [4100000, 9899999]}
        failed_only: [[true, just the jobs that failed], [false, every job from scratch]]
      defaults: {failed_only: false, debug_logging: false}
    ci_run_abort:
      purpose: cancel a queued or running pipeline and release its runners
      wordings:
      - Kill pipeline {run_id}[ and record "{reason}" as the reason].
      - Kannst du bitte den Lauf {run_id} abbrechen?
      - 'Oops, that shouldn''t be running at all. Stop #{run_id} before it gets to stage 3.[ For the log: "{reason}".]'
      values:
        run_id: {between: [4100000, 9899999]}
        reason: [Pushed the wrong branch by mistake, Superseded by a newer commit, Stuck on the integration step for over an hour, Hogging all the macOS runners, Release is postponed until QA signs off]
      defaults: {skip_cleanup: false, timeout_ms: 5000}
    rollout_canary:
      purpose: send a share of live traffic to a new version of a service, while the rest stays on the stable one
      wordings:
      - Canary {version} of {service} at {traffic_percent}%[ for {bake_minutes} minutes][, and {auto_revert}].
      - Could we let {traffic_percent} percent of users hit {service} {version}?[ And {auto_revert}.]
      - Staging looked fine, but I don't trust it after last time. Try {version} on {traffic_percent}% of the {service} traffic first.[ Watch it for {bake_minutes} minutes.]
      values:
        service: slug
        version: [v2.14.0, v3.0.0-rc.2, "2025.03.1", v0.98.7, 1.7.12-hotfix, v11.2.3]
        traffic_percent: {between: [1, 50]}
        auto_revert: [[true, back it out by itself if errors climb], [false, don't back it out automatically]]
        bake_minutes: {between: [10, 120]}
      defaults: {auto_revert: true, bake_minutes: 15, sticky_sessions: false}
    rollout_revert:
      purpose: return a service to a previously deployed version, for all traffic at once
      wordings:
      - Roll {service} back to {to_version} in {env}[ and {run_down_migrations}].
      - In {env}, can we return to {to_version} of {service}?
      - Everything's throwing 500s in {env}! {to_version} was the last good one, so put {service} back on that[, and {run_down_migrations}].
      values:
        service: slug
        to_version: [v2.13.4, v2.9.9, "2024.12.3", v0.97.1, "1.7.11", v11.1.0]
        env: [[prd, production], [stg, staging], [dev, development], [uat, user acceptance testing]]
        run_down_migrations: [[true, undo the schema changes too], [false, leave the schema as it is]]
      defaults: {run_down_migrations: false}
    setPipelineVariable:
      purpose: store a variable that is exposed in the environment of every CI job of a repository
      wordings:
      - Set {key} to "{value}" in the CI settings of {repo}[ and {masked}].
      - For {repo}, can the jobs get {key}={value}?[ Also, {masked}.]
      - The build script falls over when that variable's missing. It should be '{value}', under the name {key}, on {repo}.
      values:
        repo: repo
        key: [NODE_OPTIONS, DEPLOY_REGION, FEATURE_SET, CACHE_VERSION, RELEASE_CHANNEL, E2E_PROFILE]
        value: [eu-north-1, beta_2, nightly, v7-arm, 'smoke,checkout', legacy-off]
        masked: [[true, hide it in the job output], [false, let it show in the job output]]
      defaults: {masked: false, protected: false}
    deletePipelineVariable:
      purpose: remove variables from a repository's CI configuration
      wordings:
      - Drop {keys} from the CI variables of {repo}.
      - Does {repo} still need {keys} in its job environment? No, right? Then unset please.
      - I'm tidying up the pipeline settings on {repo}. Nothing has read {keys} since 2022, so that can all go.
      values:
        repo: repo
        keys: {several: [OLD_NPM_MIRROR, DEPLOY_REGION, SKIP_LINT, TMP_DEBUG, LEGACY_S3_BUCKET, JAVA_OPTS]}
      defaults: {ignoreMissing: true}
    artifact_promote:
      purpose: copy a built package from one release channel to another without rebuilding it
      wordings:
      - Promote {artifact} from {src_channel} to {dst_channel}.
      - Can {dst_channel} get the {artifact} that's sitting in {src_channel}?
      - QA gave the thumbs up on all 14 checks. Push {artifact} into {dst_channel}, you'll find it in {src_channel}.
      values:
        artifact: [storefront-4.2.0.tgz, agent_1.19.3_amd64.deb, kite-android-880.aab, libparse-0.6.1.whl, gateway-2.0.0-rc1.jar]
        src_channel: [nightly, snapshots, qa-verified, alpha, internal]
        dst_channel: [stable, beta, lts, partners, public-preview]
      defaults: {sign: true}
    quality_gate_coverage:
      purpose: make merges fail when test coverage is under a minimum
      wordings:
      - Block merges to {repo} below {min_ratio} coverage[, {new_code_only}][, ignoring {exclude_dirs}].
      - Can we insist on {min_ratio} of lines being tested in {repo}[, except for {exclude_dirs}]?
      - We agreed at retro that {min_ratio} is the coverage floor from now on. Enforce that on {repo}[, {new_code_only}].
      values:
        repo: repo
        min_ratio: {between: [55, 95], form: percent}
        exclude_dirs: {several: [vendor, migrations, generated, examples, third_party, e2e]}
        new_code_only: [[true, counting only the changed lines], [false, counting the whole codebase]]
      defaults: {new_code_only: false}
    flaky_tests:
      purpose: list the tests that both passed and failed on an identical commit
      wordings:
      - Show the[ {top}] flakiest tests in {repo}[ over the past {window_days} days].
      - Which tests in {repo} fail at random[, going by the last {window_days} days]?
      - I've hit retry 6 times today on {repo}. Tell me which specs are unreliable.[ The worst {top} will do.]
      values:
        repo: repo
        window_days: {between: [3, 90]}
        top: {between: [3, 50]}
      defaults: {window_days: 14, top: 20, include_quarantined: false}
    Pipeline_ScheduleNightly:
      purpose: schedule a workflow to run once every day at a fixed time
      wordings:
      - Run {workflow_file} daily at {at}[ {tz} time][ against {ref}][, {skip_if_unchanged}].
      - Every day at {at}[, {tz} time], could you have {workflow_file} go off?
      - '{workflow_file} takes 50 minutes, too slow for every push. Move it to {at} each day[ on the {ref} branch][, {skip_if_unchanged}].'
      values:
        workflow_file: [e2e.yml, security-scan.yaml, bench_full.yml, docs-publish.yml, deps-update.yaml]
        at: time
        tz: zone
        ref: branch
        skip_if_unchanged: [[true, only if something new was committed], [false, even if nothing was committed]]
      defaults: {tz: UTC, ref: main, skip_if_unchanged: false, verbose: false}
monitoring:
  split: train
  questions:
  - What is the difference between metrics, logs and traces?
  - How do teams cope with alert fatigue?
  - What makes a postmortem blameless?
  functions:
    alert_rule_create:
      purpose: create a rule that fires when a metric stays on the wrong side of a threshold
      wordings:
      - Raise a[ {severity}] alert when {metric} {condition.op} {condition.value}[ for {for_minutes} minutes].
      - Can I be told whenever {metric} {condition.op} {condition.value}?[ Treat it as {severity}.]
      - 'We only heard about the last outage from a customer. The magic number is {condition.value}: if {metric} {condition.op} that[ for {for_minutes} minutes], an alarm should go off.'
      values:
        metric: [http.server.duration.p99, queue_depth, node_load15, kafka.consumer.lag, jvm_gc_pause_ms, db.pool.waiting]
        condition.op: [[gt, goes above], [lt, drops below], [gte, is at least], [lte, is at most]]
        condition.value: {between: [20, 5000]}
        for_minutes: {between: [2, 45]}
        severity: [info, warning, critical]
      defaults: {for_minutes: 5, severity: warning, no_data: ignore, page: 1, use_cache: true}
    alert_silence:
      purpose: mute notifications from the given hosts for a while
      wordings:
      - Mute {hosts} for {duration}[ with the comment "{comment}"].
      - For {duration}, can you stop {hosts} from paging anyone?
      - I'm heading into the server room and things will beep. Hush the alerts on {hosts}, {duration} should be enough.[ Put '{comment}' on it.]
      values:
        hosts: {several: [web-03, db-replica-2, edge-fra-11, kafka-b7, cache01.internal, batch-gpu-4]}
        duration: [[15m, a quarter of an hour], [30m, half an hour], [2h, two hours], [6h, six hours], [1d, one day], [45m, 45 minutes]]
        comment: [Swapping a failed disk, 'Planned kernel upgrade, see the change calendar', 'Known issue, vendor is on it', Rebalancing partitions]
    Incident_Acknowledge:
      purpose: mark an incident as being worked on, which halts escalation but leaves it open
      wordings:
      - Ack {incident_key}[ as {responder}].
      - Can you show that {incident_key} is being looked at[ by {responder}], so it stops escalating?
      - My phone has rung 4 times and I'm already at the laptop. Acknowledge {incident_key}[, and nag again in {re_alert_minutes} minutes if it isn't fixed].
      values:
        incident_key: code
        responder: username
        re_alert_minutes: {between: [15, 120]}
      defaults: {re_alert_minutes: 0}
    Incident_Resolve:
      purpose: close an incident and record how it ended
      wordings:
      - Resolve {incident_key} with the note "{summary}"[ and {open_postmortem}].
      - Could you write '{summary}' on {incident_key} and close it out?
      - All green for 20 minutes now. "{summary}" is what happened, so mark {incident_key} as over.[ Then {open_postmortem}.]
      values:
        incident_key: code
        summary: [Expired certificate on the internal load balancer was replaced, 'Rolled back the 14.2 config push, error rate is normal again', False alarm caused by a clock jump on the probe, Freed 80 GB by rotating the audit logs, Upstream provider recovered without any action from us]
        open_postmortem: [[true, start a postmortem draft], [false, skip the postmortem]]
      defaults: {open_postmortem: false}
    slo_define:
      purpose: define an availability objective for a service over a rolling window
      wordings:
      - Give {svc} an SLO of {objective}[ per rolling {window}].
      - Can we track a {objective} availability goal for {svc}?
      - The new contract promises that {objective} of requests succeed. Set that as the objective on {svc}[, measured over a rolling {window}].
      values:
        svc: slug
        objective: {between: [95.0, 99.9], decimals: 1, form: percent}
        window: [[7d, week], [28d, four weeks], [90d, quarter]]
      defaults: {window: 28d, burn_alerts: true, offset: 0}
    histogram_set_buckets:
      purpose: replace the bucket boundaries of a latency histogram
      wordings:
      - Change the buckets of {instrument} to {bounds}.
      - Could you use {bounds} as the boundaries for {instrument}?
      - Nearly everything lands in one bin, so the p95 is useless. Re-bucket {instrument} with edges at {bounds} seconds.
      values:
        instrument: [rpc_duration_seconds, checkout.latency, render_time_s, s3_put_seconds, job.wait.time]
        bounds: {several: {between: [0.05, 9.95], decimals: 2}}
      defaults: {exemplars: false}
    whoIsOnCall:
      purpose: look up who holds the pager for a team
      wordings:
      - Tell me the[ {tier}] on-call for {team}[ on {day}].
      - Who's carrying the[ {tier}] pager for {team}[ on {day}]?
      - I don't want to wake the wrong person again. Find out who's on duty[ as {tier}] in {team}.
      values:
        team: [Platform, Payments Core, SRE-EMEA, Data Infra, Mobile Release, Trust & Safety]
        day: date
        tier: [[1, primary], [2, secondary], [3, third-line]]
      defaults: {tier: 1}
    overrideOnCall:
      purpose: hand one person's on-call shift to somebody else for a single day
      wordings:
      - Put {coveringUser} on call in place of {originalUser} on {day}[ and {notify}].
      - '{originalUser} can''t do the {day} shift, so could {coveringUser} have the pager?'
      - There's a wedding on {day}. {coveringUser} kindly offered to take the rota slot from {originalUser}. Update it[ and {notify}].
      values:
        originalUser: username
        coveringUser: username
        day: date
        notify: [[true, let them both know], [false, don't message either of them]]
      defaults: {notify: true, use_cache: true}
    trace_get:
      purpose: fetch all spans of one distributed trace
      wordings:
      - Open trace {trace_id}[, hiding spans under {min_span_ms} ms].
      - Peux-tu m'afficher la trace {trace_id}[, sans les spans de moins de {min_span_ms} ms] ?
      - A customer's request took 11 seconds and I've no idea why. The header says {trace_id}. Show me where the time went.
      values:
        trace_id: [4bf92f3577b34da6, a3ce929d0e0e4736, 00f067aa0ba902b7, 9e107d9d372bb682, d41c7e55f08a13b9, 6b1fe2c08a7d4490]
        min_span_ms: {between: [15, 500]}
      defaults: {min_span_ms: 0, with_logs: false}
    synthetic_check_add:
      purpose: register a recurring external probe for a web address
      wordings:
      - Check {target} {every_s}[ from {locations}][ and make sure it says "{must_contain}"].
      - Could you probe, {every_s}, whether {target} is up[ as seen from {locations}]?
      - It was down all Sunday and nobody noticed. I want an uptime monitor on {target}, running {every_s}.[ The page should include '{must_contain}'.]
      values:
        target: url
        every_s: [[60, once a minute], [30, twice a minute], [300, every five minutes], [3600, hourly], [900, every quarter of an hour]]
        locations: {several: [[fra, Frankfurt], [sin, Singapore], [syd, Sydney], [lhr, London], [sfo, San Francisco]]}
        must_contain: [Welcome back, status ok, Add to basket, All systems operational]
      defaults: {expect_status: 200, follow_redirects: true, verify_tls: true}
databases:
  split: train
  questions:
  - When is NoSQL a better fit than SQL?
  - What does ACID stand for?
  - Why do people dislike ORMs?
  functions:
    db_index_create:
      purpose: build an index on a table, with the columns in the order given
      wordings:
      - Add a[ {method}] index on {columns} to {table}[, {unique}][, {concurrently}].
      - Can you index {table} by {columns}[, {concurrently}]?
      - That dashboard query scans 30 million rows each time. It filters on {columns}, so put an index there. The table's {table}.
      values:
        table: [order_items, audit_log, userSessions, shipments_2024, ledger_entries, tbl_Customer]
        columns: {several: [tenant_id, created_at, sku, lower_email, status, parentId]}
        unique: [[true, rejecting duplicates], [false, allowing duplicates]]
        concurrently: [[true, without blocking writes], [false, locking the table while it builds]]
        method: [[btree, B-tree], hash, [gin, GIN], [brin, BRIN]]
      defaults: {unique: false, concurrently: false, method: btree, fillfactor: 90}
    db_index_drop:
      purpose: remove an index by name
      wordings:
      - Get rid of {index_name}[ in the {schema} schema][, {cascade}].
      - Could you delete the index {index_name}[ from {schema}]?
      - It's 12 GB and the stats show zero scans. Drop {index_name}[, {cascade}].
      values:
        index_name: [idx_orders_created_at, ix_User_email_old, audit_log_pkey_tmp, shipments_sku_status_idx, uq_ledger_ref2]
        schema: [reporting, billing, legacy, staging]
        cascade: [[true, along with whatever depends on it], [false, leaving dependent objects untouched]]
      defaults: {schema: public, cascade: false}
    RestoreClusterToPointInTime:
      purpose: create a new cluster that holds the data of an existing one as it was at a past moment
      wordings:
      - Restore {SourceCluster} as of {RestorePoint.Time} on {RestorePoint.Date} into {TargetCluster}.
      - Can you spin up {TargetCluster} with what {SourceCluster} contained on {RestorePoint.Date} at {RestorePoint.Time} UTC?
      - Somebody ran a DELETE with no WHERE. Things were still fine at {RestorePoint.Time}, {RestorePoint.Date}. Recover that state to {TargetCluster} from {SourceCluster}.
      values:
        SourceCluster: slug
        TargetCluster: [recovery-tmp, orders-restored, forensics-01, pitr-check, undo-oops-2]
        RestorePoint.Date: date
        RestorePoint.Time: time
      defaults: {DeletionProtection: false}
    sql_grant:
      purpose: give a database role privileges on a table
      wordings:
      - Let {role} {privileges} rows in {on_table}.
      - On {on_table}, could {role} be allowed to {privileges} records?
      - The job fails with permission denied on {on_table}. It needs to {privileges} rows, and it connects as {role}.
      values:
        role: [analyst_ro, etl_writer, app_backend, metabase, intern_2025]
        privileges: {several: [[SELECT, read], [INSERT, add], [UPDATE, modify], [DELETE, remove]]}
        on_table: [orders, payroll_runs, events_raw, dim_customer, inventory]
      defaults: {with_grant_option: false, offset: 0}
    sql_revoke:
      purpose: take privileges on a table away from a database role
      wordings:
      - Stop letting {role} {privileges} rows in {on_table}.
      - On {on_table}, could {role} no longer be allowed to {privileges} records?
      - The audit turned up 3 findings. One is that {role} can {privileges} data in {on_table}. Take that away.
      values:
        role: [analyst_ro, etl_writer, old_reporting, contractor_x, grafana]
        privileges: {several: [[SELECT, read], [INSERT, add], [UPDATE, modify], [DELETE, remove]]}
        on_table: [orders, payroll_runs, events_raw, dim_customer, inventory]
    slowlog:
      purpose: return the slowest normalised statements seen on a database instance
      wordings:
      - List queries on {instance} that take longer than {over_ms}[, sorted by {order}].
      - What's running for more than {over_ms} on {instance}?[ The top {n} is plenty.]
      - The app has felt sluggish since Tuesday. Anything beyond {over_ms} is suspect, so pull those statements from {instance}.
      values:
        instance: slug
        over_ms: [[500, half a second], [1000, a second], [2000, two seconds], [250, a quarter of a second], [60000, a minute], [10000, ten seconds]]
        order: [[total_time, total time], [calls, how often they run], [rows, rows returned]]
        "n": {between: [5, 100]}
      defaults: {order: total_time, "n": 25, redact_literals: true, page: 1}
    explain_plan:
      purpose: show the execution plan that the optimiser picks for a statement
      wordings:
      - Explain `{statement}`[ as {format}][, and {analyze}].
      - How would the planner handle "{statement}"?
      - 'I can''t tell if this uses the index: `{statement}`. Get me the plan[, and {analyze}].'
      values:
        statement: [SELECT id FROM orders WHERE total > 500 ORDER BY created_at DESC, SELECT count(*) FROM events WHERE kind = 7, SELECT u.name FROM users u JOIN teams t ON t.id = u.team_id, SELECT DISTINCT sku FROM stock WHERE qty < 3, 'SELECT region, sum(net) FROM sales GROUP BY region']
        analyze: [[true, actually run it for real timings], [false, don't execute it]]
        format: [text, [json, JSON], [yaml, YAML]]
      defaults: {analyze: false, format: text}
    pg_terminate:
      purpose: end a database session by its process id, rolling back any open transaction
      wordings:
      - Kill session {pid} on {instance}.
      - Encerre a sessão {pid} no banco {instance}, por favor.
      - Something on {instance} has been idle in transaction for 9 hours and holds a lock. It's backend {pid}. Disconnect it.
      values:
        pid: {between: [1200, 65000]}
        instance: slug
      defaults: {wait_ms: 0, verbose: false}
    sequence_restart:
      purpose: set the next value that an auto-increment sequence will hand out
      wordings:
      - Restart {seq} at {next_value}[, counting up by {step}].
      - Can new ids begin from {next_value} on {seq}?
      - The import left us with duplicate key errors. Jump {seq} ahead to {next_value} so we're clear of the old rows.
      values:
        seq: [orders_id_seq, invoice_no_seq, events_pk_seq, ticketNumberSeq, shipment_ref_seq]
        next_value: {between: [1000000, 2000000000], form: rounded}
        step: {between: [2, 20]}
      defaults: {step: 1, page: 1}
    cache_key_expire:
      purpose: set the time to live of a key in the key-value store
      wordings:
      - Expire {key} in {ttl_seconds}[ on db {db}].
      - Can you make it so that {ttl_seconds} from now the key {key} disappears?
      - Whoever wrote {key}[ to database {db}] forgot the TTL. It should only live for {ttl_seconds}.
      values:
        key: [session_8f21ac, cart.user.5521, rate-limit-eu-77, homepage_html_v3, geo.lookup.DE]
        ttl_seconds: [[3600, an hour], [86400, a day], [600, ten minutes], [90, a minute and a half], [43200, twelve hours], [604800, a week]]
        db: {between: [1, 15]}
      defaults: {db: 0, only_if_persistent: false}
tracker:
  split: train
  questions:
  - Are story points better than hours?
  - What makes a good bug report?
  - How does kanban differ from scrum?
  functions:
    issue_transition:
      purpose: move a work item to another workflow status, provided that the project's workflow allows the step
      wordings:
      - Mark {issueKey} as {status}[ and {notifyWatchers}].
      - Could the {status} column get {issueKey}?
      - Standup's in 5 and my board is out of date. {issueKey} is {status} now, so drag it over[, but {notifyWatchers}].
      values:
        issueKey: [PLAT-1182, WEB-77, MOB-4093, DATA-560, SEC-19, OPS-23051]
        status: [[TODO, to do], [IN_PROGRESS, in progress], [IN_REVIEW, in review], [BLOCKED, blocked], [DONE, done]]
        notifyWatchers: [[true, email the watchers], [false, don't spam the watchers]]
      defaults: {notifyWatchers: true}
    issue_comment_add:
      purpose: append a comment to a work item
      wordings:
      - Comment "{body}" on {issueKey}[, visible only to {restrictToRole}].
      - On {issueKey}, could you write "{body}" for me?
      - 'I''m on the train and the app won''t load. Leave this under {issueKey}: "{body}"[ Only {restrictToRole} should see it.]'
      values:
        issueKey: [PLAT-1182, WEB-310, MOB-88, DATA-7741, QA-602]
        body: [I can reproduce this on Safari 17 but not in Firefox., 'Waiting on the vendor, they promised an answer by Thursday.', 'Is this still needed after the redesign?', 'Fix is merged, please retest on staging.', Let's split this into two smaller stories.]
        restrictToRole: [Developers, Administrators, Contractors, Managers]
    link_blocker:
      purpose: record that one work item cannot proceed until another is finished
      wordings:
      - Note that {blocking_key} blocks {blocked_key}.
      - Can you show {blocked_key} as waiting on {blocking_key}?
      - People keep asking why {blocked_key} hasn't moved. We can't touch it before {blocking_key} ships, so link them that way.
      values:
        blocking_key: [API-204, INFRA-918, DES-45, LEGAL-7, AUTH-3310]
        blocked_key: [WEB-1520, MOB-673, REL-88, DOCS-412, GROW-95]
    link_duplicate:
      purpose: close a work item as a repeat of another and carry its votes over
      wordings:
      - Close {duplicate_key} as a dupe of {original_key}[ and {move_attachments}].
      - Isn't {original_key} already covering what {duplicate_key} reports? Keep the former and fold the other in.
      - That's the third report of this bug. We're tracking it in {original_key}, so flag {duplicate_key} as a repeat.[ And {move_attachments}.]
      values:
        duplicate_key: [WEB-1601, MOB-702, SUP-3389, API-977, BUG-12040]
        original_key: [WEB-214, MOB-31, CORE-560, API-102, BUG-8815]
        move_attachments: [[true, bring the screenshots across], [false, leave the screenshots where they are]]
      defaults: {move_attachments: false}
    worklog:
      purpose: log time spent on a work item
      wordings:
      - Log {spent} on {key}[ for {on}][ and {billable}].
      - Can you put down that {key} took me {spent}[ on {on}]?
      - Timesheets are due and I forgot one. I sank {spent} into {key}.[ Please {billable}.]
      values:
        key: [PLAT-90, WEB-1444, OPS-671, DATA-28, MOB-5150]
        spent: [[1h 30m, an hour and a half], [45m, three quarters of an hour], [2h, two hours], [3h 15m, three and a quarter hours], [20m, twenty minutes], [6h, six hours]]
        'on': date
        billable: [[true, charge it to the client], [false, don't charge the client]]
      defaults: {billable: true}
    Sprint_Start:
      purpose: open a new sprint on a board
      wordings:
      - Start "{name}" on board {board_id}[, lasting {length_weeks}][, with the goal "{goal}"].
      - On board {board_id}, can we kick off a sprint called {name}?
      - Planning just ended, all 8 of us survived. Begin '{name}' for board {board_id}.[ Our aim is "{goal}".][ It runs for {length_weeks}.]
      values:
        board_id: number
        name: [Sprint 42, Q3 Hardening, Operation Tidy-Up, Mobile 25.4, Post-launch Cleanup II]
        length_weeks: [[1, a week], [2, a fortnight], [3, three weeks], [4, four weeks]]
        goal: [Ship guest checkout to all EU stores, Get the crash rate under half a percent, Finish migrating off the old queue, 'No new features, only paying down debt']
      defaults: {length_weeks: 2, carry_over: true}
    backlog_query:
      purpose: search the work items of a project
      wordings:
      - List the {project} items[ tagged {labels}][ that belong to {assignee}][, {include_done}].
      - What's in the backlog of {project}[ in the way of {kind}][ for {assignee}]?
      - I'm preparing for grooming tomorrow. Pull up what we have in {project}[, only {kind}][, labelled {labels}].
      values:
        project: [PLAT, WEB, MOB, DATA, SEC, OPS]
        assignee: username
        labels: {several: [tech-debt, regression, a11y, good-first-issue, needs-design, p0-customer]}
        kind: [[bug, bugs], [story, stories], [epic, epics], [subtask, sub-tasks]]
        include_done: [[true, finished ones included], [false, leaving out finished ones]]
      defaults: {include_done: false, max_results: 50, order_by: rank}
    estimate_set:
      purpose: set the story points of a work item
      wordings:
      - Size {item} at {points} points[, {confidence_pct}% confident].
      - '{item} のストーリーポイントを {points} にしてください。'
      - We argued for 15 minutes and settled on a {points}. That's the estimate for {item}.[ We're about {confidence_pct}% sure.]
      values:
        item: [PLAT-301, WEB-9, MOB-2276, DATA-145, OPS-808]
        points: [1, 2, 3, 5, 8, 13, 21]
        confidence_pct: {between: [30, 95]}
    bulkReassignIssues:
      purpose: transfer all open work items of one person to another
      wordings:
      - Move all of {fromLogin}'s open issues[ in {projects}] to {toLogin}.
      - Can {toLogin} inherit whatever is assigned to {fromLogin}[ in {projects}]?
      - '{fromLogin} is on leave for 4 months. {toLogin} is taking over the lot, so reassign everything.'
      values:
        fromLogin: username
        toLogin: username
        projects: {several: [PLAT, WEB, MOB, DATA, SEC]}
      defaults: {keepAsWatcher: true}
    release_notes_draft:
      purpose: generate release notes from the work items that are fixed in a version
      wordings:
      - Draft the changelog for {fix_version}[ in {markup}][, aimed at {audience}].
      - Can you write up[ for {audience}] what went into {fix_version}?
      - We closed 63 tickets and I'm not summarising them by hand. Produce the notes for {fix_version}.[ {markup}, please.]
      values:
        fix_version: ["5.3.0", 2025.R2, v1.0-beta.4, iOS 8.11, Spring Release '25]
        audience: [[internal, our own staff], [external, customers], [exec, the leadership team]]
        markup: [[md, Markdown], [html, HTML], [txt, plain text]]
      defaults: {audience: internal, markup: md, credit_authors: false}
crm:
  split: train
  questions:
  - What separates a lead from a prospect?
  - Does cold calling still work?
  - Why do salespeople hate updating their records?
  functions:
    Opportunity_Create:
      purpose: open a new sales opportunity under an existing customer account
      wordings:
      - Open a deal with {AccountName} worth {Amount}[ {CurrencyIsoCode}], closing {CloseDate}[, at {Probability} likelihood].
      - Could you add a {Amount}[ {CurrencyIsoCode}] opportunity that should sign on {CloseDate}? It's for {AccountName}.
      - Great call just now, 6 people showed up! {AccountName} wants to sign by {CloseDate} for about {Amount}. Get it into the pipeline.[ I'd put our odds at {Probability}.]
      values:
        AccountName: [Brennan & Sons Haulage, Øresund Marine ApS, Tanaka Precision K.K., BlueFig Hospitality Group, St. Aidan's NHS Trust, 'Quillo, Inc.']
        Amount: {between: [20000, 45000000], form: rounded}
        CloseDate: date
        Probability: {between: [10, 90], form: percent}
        CurrencyIsoCode: currency
      defaults: {CurrencyIsoCode: USD}
    Opportunity_MarkWon:
      purpose: close an opportunity as won and hand it to onboarding
      wordings:
      - Mark {OpportunityId} as won[ at {FinalAmount}][ and {AnnounceInChat}].
      - They signed! Can you close out {OpportunityId}[ for {FinalAmount}]?
      - After 11 months the contract finally came back with ink on it. Record the win on {OpportunityId}[, and {AnnounceInChat}].
      values:
        OpportunityId: [0065g00000XkT2a, 0068d00000Bq7Lm, 0063t00001aZp9R, 0061U00000mN4vE, 006Hs00000Jd0cW]
        FinalAmount: {between: [10000, 9000000], form: rounded}
        AnnounceInChat: [[true, tell the whole sales floor], [false, keep it quiet for now]]
      defaults: {AnnounceInChat: false, offset: 0}
    Opportunity_MarkLost:
      purpose: close an opportunity as lost and record why
      wordings:
      - Mark {OpportunityId} as lost[ to {Competitor}] because {LossReason}.
      - Since {LossReason}, can you write off deal {OpportunityId}?
      - 'Bad news on {OpportunityId}: {LossReason}. It''s dead, so close it.[ I hear {Competitor} got it.]'
      values:
        OpportunityId: [0065g00000XkT2a, 0067a00000Wc1Hy, 0064x00000Ee8sK, 0062p00001Rr5uD, 006Dn00000Gf3bQ]
        LossReason: [[PRICE, we were too expensive], [NO_BUDGET, their funding was cut], [FEATURE_GAP, we lack a feature they need], [NO_RESPONSE, they stopped answering], [TIMING, it's the wrong time for them]]
        Competitor: [Zentrix, OmniDesk, Halcyon Labs, Northwind Cloud, FieldFox]
    contacts_upsert:
      purpose: create a contact, or update the one that has the same email address
      wordings:
      - Save {properties.firstname} {properties.lastname}[, {properties.jobtitle},] as a contact with the address {email}[ and number {properties.phone}].
      - Can you put {email} in the CRM? Surname {properties.lastname}, first name {properties.firstname}[, and {marketing_opt_in}].
      - I met {properties.firstname} {properties.lastname} at booth 12 today. The card says {email}[ and "{properties.jobtitle}"]. Add them[, and note that {marketing_opt_in}].
      values:
        email: email
        properties.firstname: first
        properties.lastname: last
        properties.jobtitle: [VP of Procurement, Head of People Ops, Sr. Data Engineer, Founder & CEO, Facilities Coordinator]
        properties.phone: phone
        marketing_opt_in: [[true, they agreed to get our newsletter], [false, they don't want our newsletter]]
      defaults: {marketing_opt_in: false}
    contacts_merge:
      purpose: merge two contact records irreversibly, keeping the values of the primary wherever they conflict
      wordings:
      - Merge contact {secondary_vid} into {primary_vid}.
      - Could you keep {primary_vid} and have it absorb {secondary_vid}?
      - The same person exists twice thanks to a typo. {secondary_vid} is the junk record and {primary_vid} the good one. Combine them.
      values:
        primary_vid: {between: [100000, 999999]}
        secondary_vid: {between: [100000, 999999]}
      defaults: {output: json}
    logCallActivity:
      purpose: record a phone call that has already taken place on a contact's timeline
      wordings:
      - 'Log my call to {contactName}: {outcome}.[ Add the note "{remarks}".]'
      - I tried {contactName} and {outcome}, can you record that[ as a {durationMin}-minute call]?
      - Dial number 27 of the day, and {outcome}. That was {contactName}. Put it on the timeline[ with '{remarks}'].
      values:
        contactName: person
        outcome: [[connected, we had a proper chat], [left_voicemail, I left a message], [no_answer, nobody picked up], [wrong_number, the number was someone else's]]
        durationMin: {between: [2, 55]}
        remarks: [Wants a demo for the finance team after Easter, Renewal hinges on SSO support, Asked us not to ring before 10, Their CFO has to approve anything over 50k]
      defaults: {direction: outbound, output: json}
    cadence_enroll:
      purpose: enrol prospects in an automated outreach sequence
      wordings:
      - Put {prospects} into "{cadence}"[ from step {start_step}][, sending {skip_weekends}].
      - Can the '{cadence}' sequence start going out to {prospects}[, {skip_weekends}]?
      - I don't have time to chase by hand this month. Sign up {prospects} for the drip named "{cadence}".
      values:
        prospects: {several: email}
        cadence: [Webinar Follow-up (EMEA), Cold Outbound - CTOs, Trial Ending Soon, Win-back 2025, Post-Demo Nurture v3]
        start_step: {between: [2, 6]}
        skip_weekends: [[true, on working days only], [false, on weekends as well]]
      defaults: {start_step: 1, skip_weekends: true, timeout_ms: 5000}
    quote_discount_request:
      purpose: ask the deal desk to approve a discount on a quote
      wordings:
      - Request {discount_percent}% off {quote_no}, reason "{justification}".[ Tell them {expedite}.]
      - '"{justification}" - is that enough to get {quote_no} cut by {discount_percent} percent? Send it for approval.'
      - The buyer is pushing back on {quote_no}. Ask for sign-off on {discount_percent}% and say "{justification}".[ By the way, {expedite}.]
      values:
        quote_no: code
        discount_percent: {between: [5.0, 40.0], decimals: 1}
        justification: [They will commit to three years up front, We need to match a written offer from a rival, Registered charity with a fixed grant, Goodwill after the March outage, First logo for us in the Nordics]
        expedite: [[true, it has to be decided today], [false, there's no hurry]]
      defaults: {expedite: false}
    forecast_rollup:
      purpose: sum the weighted pipeline for a fiscal quarter
      wordings:
      - Roll up the[ {category}] forecast for {period}[ in {territory}].
      - How much is[ {territory}] sales expected to bring in during {period}?
      - The board deck is due and slide 7 is blank. I need the weighted pipeline total for {period}[, {territory} only].
      values:
        period: [[2025-Q1, the first quarter of 2025], [2025-Q3, Q3 2025], [2026-Q2, the second quarter of 2026], [2024-Q4, the last quarter of 2024], [2026-Q4, Q4 of 2026]]
        territory: [DACH, UK&I, North America West, ANZ, LATAM, Benelux]
        category: [all, commit, [best_case, best case], upside]
      defaults: {category: all, include_renewals: true, use_cache: true}
    lead_score_weights:
      purpose: replace the weights of the lead scoring model, one for each signal in its configured order
      wordings:
      - Set the weights of {model_id} to {weights}[ and {rescore_existing}].
      - Can we score leads using {weights} in {model_id}?
      - Marketing reran their analysis and came up with {weights}. Plug those into scoring model {model_id}[, and {rescore_existing}].
      values:
        model_id: slug
        weights: {several: {between: [0.05, 0.95], decimals: 2}}
        rescore_existing: [[true, recalculate the leads we already have], [false, apply it to new leads only]]
      defaults: {rescore_existing: false}
cms:
  split: train
  questions:
  - What does headless mean for a website?
  - How long should a blog post be?
  - Do keywords still matter for search ranking?
  functions:
    entry_create_draft:
      purpose: create an unpublished entry of a content type, to be filled in by an editor
      wordings:
      - Start a {content_type} titled "{title}"[ by {author}][, tagged {tags}].
      - Could you set up '{title}' as a draft {content_type}[ under {author}'s name]?
      - 'I had an idea in the shower: "{title}". Make an empty {content_type} for it before I forget.[ File it under {tags}.]'
      values:
        content_type: [[blogPost, blog post], [pressRelease, press release], [caseStudy, case study], [landingPage, landing page], [helpArticle, help article]]
        title: [Ten Things We Learnt Moving to a Four-Day Week, Why Your Sourdough Isn't Rising (and How to Fix It), Harbor & Finch Opens Its Third Studio, 'A Beginner''s Guide to Heat Pumps, Part 2', 'Goodbye, Passwords!']
        tags: {several: [how-to, company news, sustainability, product, opinion, behind the scenes]}
        author: person
      defaults: {space_env: master}
    entry_schedule_publish:
      purpose: have an entry go live automatically at a future moment
      wordings:
      - Publish {entry_id} on {when.date} at {when.time}[ {when.zone} time].
      - At {when.time}[ in {when.zone}] on {when.date}, can {entry_id} go live?
      - The embargo lifts on {when.date}, at {when.time} sharp. Queue entry {entry_id} to appear right then.
      values:
        entry_id: [5KsDBWseXY6Qeg, 2cOd0Aho3WkowM, 7qVxN1ptLr40Zb, 3HnuE9yGk2mTfA, 6wRj8LcPa5sYdU]
        when.date: date
        when.time: time
        when.zone: zone
      defaults: {with_linked_assets: true}
    entry_schedule_unpublish:
      purpose: have a live entry taken off the site automatically at the end of a given day
      wordings:
      - Take {entry_id} down after {last_day}[ and {archive}].
      - Can {last_day} be the final day that {entry_id} is online?
      - The promotion ends on {last_day} and last year we forgot the banner for 3 weeks. Have {entry_id} come off the site then[, and {archive}].
      values:
        entry_id: [5KsDBWseXY6Qeg, 1mZt4QeVb8oXcN, 4PaG7uJs0dKiWr, 9YfL2hCw6nBxEq, 8TbM3vRk1zHoSj]
        last_day: date
        archive: [[true, archive it afterwards], [false, keep it around as a draft]]
      defaults: {archive: false}
    wp_redirect_add:
      purpose: redirect an old page slug to a new one
      wordings:
      - Redirect {from_slug} to {to_slug}[ {http_code}].
      - Can people land on {to_slug} when they visit {from_slug}?
      - We printed 2,000 flyers pointing at {from_slug}, and that page is gone. Forward it[ {http_code}] to {to_slug}.
      values:
        from_slug: [summer-sale-2023, about-us-old, pricing-v1, careers-berlin, faq2]
        to_slug: [offers, company, plans-and-pricing, jobs, help-centre]
        http_code: [[301, permanently], [302, temporarily]]
      defaults: {http_code: 301, keep_query: true, locale: en-US, offset: 0}
    media_alt_text:
      purpose: set the alternative text of an image in the media library
      wordings:
      - Set the alt text of {file} to "{alt}".
      - Can screen readers say '{alt}' for {file}?
      - The accessibility audit flagged {file}. Describe it as "{alt}", please.
      values:
        file: image
        alt: [A woman in a yellow raincoat repairing a bicycle, Bar chart showing sales doubling between 2021 and 2024, Our team waving from the roof terrace, Close-up of a cracked phone screen, Two mugs of cocoa beside an open book]
      defaults: {lang: en}
    requestLocalization:
      purpose: send an entry to the translation vendor
      wordings:
      - Get {entryId} translated into {targetLanguages}[ by {dueDate}].
      - Could we order {targetLanguages} copy for entry {entryId}?[ Also, {humanReview}.]
      - We're launching abroad and {entryId} is still English only. We need it in {targetLanguages}[, no later than {dueDate}].
      values:
        entryId: code
        targetLanguages: {several: langcode}
        dueDate: date
        humanReview: [[true, have a person proofread it], [false, machine output with no proofreading is fine]]
      defaults: {humanReview: true}
    revision_restore:
      purpose: make an earlier revision of a page the current one
      wordings:
      - Revert page {page_id} to revision {revision}.
      - Puoi ripristinare la revisione {revision} della pagina {page_id}?
      - Someone pasted over the whole intro. Version {revision} was fine, so put that back on page {page_id}.
      values:
        page_id: number
        revision: {between: [11, 140]}
      defaults: {republish: false}
    seo_meta_update:
      purpose: change how a page presents itself to search engines
      wordings:
      - Change the search snippet of {slug} to "{meta_description}"[ Point its canonical at {canonical_url}.]
      - Can "{meta_description}" be the meta description on {slug}?
      - Our agency says the blurb for {slug} is too dull. They suggest "{meta_description}" Use that[, and {noindex}].
      values:
        slug: [winter-boots, contact, annual-report-2024, vegan-recipes, store-finder]
        meta_description: [Free delivery and 60-day returns on every order., 'Talk to a real person, seven days a week.', 'Everything you need to know, in five minutes.', Hand-picked by our editors and updated weekly.]
        noindex: [[true, keep it out of search results], [false, let search engines list it]]
        canonical_url: url
      defaults: {sitemap_priority: 0.5, offset: 0}
    comments_approve:
      purpose: release reader comments from the moderation queue so that they appear on the site
      wordings:
      - Approve comments {comment_ids}[ and {trust_author}].
      - Can you let {comment_ids} through moderation?
      - I read the queue over lunch. Nothing wrong with {comment_ids}, so put that up[, and {trust_author}].
      values:
        comment_ids: {several: number}
        trust_author: [[true, skip the queue for those people in future], [false, keep checking those people in future]]
      defaults: {trust_author: false, verbose: false}
    comments_mark_spam:
      purpose: flag reader comments as spam, which hides them and trains the filter
      wordings:
      - Junk comments {comment_ids}[ and {ban_author}].
      - Can you report {comment_ids} as spam?
      - The crypto bots are back under the recipe posts. See {comment_ids} in the queue. Bin that as spam[, and {ban_author}].
      values:
        comment_ids: {several: number}
        ban_author: [[true, block whoever posted], [false, don't block whoever posted]]
      defaults: {ban_author: false}
analytics:
  split: train
  questions:
  - What counts as a vanity metric?
  - Why do two analytics tools never agree?
  - Can you measure anything without cookies?
  functions:
    runTrafficReport:
      purpose: query aggregated visitor metrics of a web property, from a start day up to yesterday
      wordings:
      - Report {metrics} for property {propertyId} since {startDate}[, by {dimension}].
      - Since {startDate}, what do {metrics} look like[ per {dimension}] on {propertyId}?
      - We relaunched the site on {startDate} and the boss wants numbers from then on. Get me {metrics}[ split by {dimension}]. Our property is {propertyId}.
      values:
        propertyId: {between: [210000000, 399999999]}
        metrics: {several: [[activeUsers, active users], sessions, [bounceRate, bounce rate], [screenPageViews, page views], [newUsers, new users]]}
        startDate: date
        dimension: [country, [deviceCategory, type of device], [sessionSource, traffic source], [landingPage, entry page]]
      defaults: {keepEmptyRows: false, rowLimit: 10000}
    funnel_conversion:
      purpose: compute the share of users who perform one event and then go on to another
      wordings:
      - Show conversion from "{entry_event}" to "{goal_event}"[ within {window_hours}].
      - How many people reach '{goal_event}' after '{entry_event}'[, given {window_hours}]?
      - I suspect we're leaking users. "{goal_event}" is where we want them to end up and they begin at "{entry_event}". What's the drop-off?
      values:
        entry_event: [Viewed Product, signup_started, trial_activated, Opened App, pricing_page_view]
        goal_event: [Order Completed, signup_finished, plan_upgraded, Shared Link, demo_booked]
        window_hours: [[1, an hour], [48, two days], [72, three days], [168, a week], [12, half a day]]
      defaults: {window_hours: 24, count_by: uniques}
    retention_cohorts:
      purpose: build a table of how many users come back, grouped by when they were first seen
      wordings:
      - Build {granularity} retention cohorts on "{return_event}"[ for {platform} users][, {periods} periods out].
      - Going by '{return_event}', how well do[ {platform}] users stick around on a {granularity} basis?
      - An investor asked for our retention curves. Treat "{return_event}" as being active and make it {granularity}.
      values:
        return_event: [Opened App, message_sent, Played Song, report_viewed, workout_logged]
        granularity: [[D, daily], [W, weekly], [M, monthly]]
        periods: {between: [4, 24]}
        platform: [[ios, iPhone], [android, Android], [web, browser]]
      defaults: {periods: 8, unbounded: false}
    experiment_launch:
      purpose: start an A/B test and begin assigning users to its variants
      wordings:
      - Launch {experiment_key} to {exposure} of users, judged on {primary_metric}[, and {exclude_staff}].
      - Can we see whether {primary_metric} moves by starting {experiment_key} on {exposure} of traffic?
      - Design finally delivered both variants. Let {exposure} of people into {experiment_key}. What we care about is {primary_metric}.[ Oh, {exclude_staff}.]
      values:
        experiment_key: [new-checkout-cta, onboarding_v4, paywall-annual-first, search.rerank, dark-nav-test]
        exposure: {between: [5, 80], form: percent}
        primary_metric: [revenue_per_user, d7_retention, add_to_cart_rate, time_to_first_value, trial_starts]
        exclude_staff: [[true, leave our own employees out], [false, count our own employees too]]
      defaults: {exclude_staff: true}
    experiment_readout:
      purpose: get the lift and significance of an A/B test so far, without stopping it
      wordings:
      - Show the[ {engine}] results of {experiment_key}[ at {confidence}% confidence].
      - Is there a winner in {experiment_key} yet[, at the {confidence}% level]?
      - It's been running for 12 days and the PM keeps asking. How is {experiment_key} doing?
      values:
        experiment_key: [new-checkout-cta, onboarding_v4, free-ship-banner, email_subject_b, pdp.video]
        confidence: [80, 90, 95, 99]
        engine: [frequentist, [bayesian, Bayesian]]
      defaults: {confidence: 95, engine: frequentist, cuped: true, output: json}
    utm_link:
      purpose: build a tagged campaign link
      wordings:
      - Tag {base} with source {src} and campaign {cmp}[, medium {med}][, and {shorten}].
      - For the {cmp} push, can I get a trackable link to {base} that credits {src}?
      - Last time we couldn't tell where the clicks came from. These will come from {src}, as part of {cmp}, and go to {base}. Build me the URL[ and {shorten}].
      values:
        base: url
        src: [newsletter, linkedin, partner_blog, podcast_ad, qr_poster]
        cmp: [spring_launch, bf2025, webinar-oct, back2school, re-engage_q1]
        med: [email, [cpc, paid click], social, referral]
        shorten: [[true, make it a short link], [false, keep it full length]]
      defaults: {med: referral, shorten: false}
    dashboard_subscribe:
      purpose: email a dashboard to people on a regular schedule
      wordings:
      - Send "{dashboard}" to {to} {cadence}[ as {attach_as}].
      - Could {to} get the {dashboard} dashboard {cadence}?
      - I'm tired of taking screenshots. Mail out '{dashboard}' {cadence}[ as {attach_as}], addressed to {to}.
      values:
        dashboard: [Exec KPIs (Global), Growth - Weekly Pulse, Churn Deep Dive, Warehouse Ops 2.0, Paid Media ROAS]
        to: {several: email}
        cadence: [[daily, every morning], [weekly, once a week], [monthly, once a month]]
        attach_as: [[pdf, a PDF], [png, an image], [csv, raw CSV data]]
      defaults: {attach_as: pdf, skip_if_empty: true, verbose: false}
    attribution_model_custom:
      purpose: save an attribution model that divides the credit for a conversion among the touchpoints before it
      wordings:
      - Save an attribution model called "{model_label}" with weights {touch_weights}[, going back {lookback_days} days].
      - Can we split conversion credit across touches as {touch_weights}, under the name '{model_label}'?
      - Paid search and email both claim the same 300 sales. We compromised on {touch_weights}, first touch to last. Store that as "{model_label}".
      values:
        model_label: [Heavy Last Touch, U-shape 2025, Board View (EMEA), slow_burn_b2b, Agency Proposal v2]
        touch_weights: {several: {between: [0.05, 0.95], decimals: 2}}
        lookback_days: {between: [7, 90]}
      defaults: {lookback_days: 30, ignore_direct: true, page: 1}
    series_outliers:
      purpose: flag the points of a short series that deviate unusually from the rest
      wordings:
      - Find the anomalies in {values}[ at {sensitivity} sensitivity].
      - Does anything look off in {values}?[ I care about {direction}.]
      - 'Here are our recent daily click-through figures: {values}. My gut says one''s weird. Check[ for {direction}], would you?'
      values:
        values: {several: {between: [0.5, 99.9], decimals: 1}}
        sensitivity: [low, medium, high]
        direction: [[both, spikes and dips], [up, spikes only], [down, dips only]]
      defaults: {sensitivity: medium, direction: both}
    ingest_quota_set:
      purpose: cap the number of events that a project may send each month
      wordings:
      - Limit {project_token} to {monthly_events} events a month[, and after that {over_limit}].
      - Can we put a ceiling of {monthly_events} monthly events on {project_token}?
      - A logging loop cost us a fortune in May. {project_token} shouldn't ever send more than {monthly_events} events in a month.[ Beyond that, {over_limit}.]
      values:
        project_token: slug
        monthly_events: {between: [2000000, 900000000], form: rounded}
        over_limit: [[drop, discard the rest], [sample, keep just a sample], [bill, charge us for the extra]]
      defaults: {over_limit: drop}
identity:
  split: train
  questions:
  - What is the difference between authentication and authorisation?
  - Are passkeys safer than passwords?
  - What does zero trust mean?
  functions:
    directory_user_provision:
      purpose: create a staff account in the company directory and send the activation email
      wordings:
      - Create a login for {profile.givenName} {profile.surname} as {profile.workEmail}[, in {groups}][, starting {activateOn}].
      - Can you set up {profile.workEmail} for our new hire {profile.givenName} {profile.surname}[, who's based in {usageLocation}]?
      - 'HR only told me today, of course. We have a starter, last name {profile.surname}, first name {profile.givenName}, who needs the account {profile.workEmail}[ from {activateOn}].[ Membership: {groups}.]'
      values:
        profile.givenName: first
        profile.surname: last
        profile.workEmail: email
        groups: {several: [eng-all, vpn-users, design, finance-readonly, london-office, contractors]}
        activateOn: date
        usageLocation: countrycode
      defaults: {forcePasswordChange: true}
    directory_user_suspend:
      purpose: block a user from signing in while keeping their data and memberships
      wordings:
      - Suspend {login}[ and {end_sessions}][, ref {ticket_ref}].
      - Could you freeze the account of {login}[ under ticket {ticket_ref}]?
      - Today was {login}'s last day and the laptop's already back. Disable their access[ and {end_sessions}].
      values:
        login: username
        end_sessions: [[true, sign them out everywhere], [false, let their current sessions run out]]
        ticket_ref: code
      defaults: {end_sessions: true}
    directory_user_unlock:
      purpose: lift the lockout that follows too many failed sign-in attempts
      wordings:
      - Unlock {login}[, {send_reset_link}].
      - Kun je het account van {login} ontgrendelen? Het wachtwoord is te vaak fout ingevoerd.
      - 'Caps lock strikes again: 5 wrong tries and {login} is shut out. Let them back in.[ Also, {send_reset_link}.]'
      values:
        login: username
        send_reset_link: [[true, email them a password reset], [false, no password reset needed]]
      defaults: {send_reset_link: false}
    GroupMembers_Add:
      purpose: add users to a security group
      wordings:
      - Add {Members} to {GroupName}[ for {ExpiresInHours}].
      - Could the {GroupName} group take in {Members}[, just for {ExpiresInHours}]?
      - The manager approved it this morning. {Members} should be in "{GroupName}".[ Make it lapse after {ExpiresInHours}.]
      values:
        GroupName: [prod-readonly, Billing Admins, wiki-editors, SG_Warehouse_Scanners, oncall-leads]
        Members: {several: username}
        ExpiresInHours: [[24, a day], [48, two days], [168, a week], [8, eight hours], [336, a fortnight]]
    GroupMembers_Remove:
      purpose: remove users from a security group
      wordings:
      - Take {Members} out of {GroupName}.
      - Could the {GroupName} group lose {Members}?
      - It's quarterly access review time. There's no reason for {Members} to be in "{GroupName}" any more, so fix that.
      values:
        GroupName: [prod-readonly, Billing Admins, beta-testers, SG_Payroll, release-managers]
        Members: {several: username}
      defaults: {NotifyOwner: false}
    mfa_factor_reset:
      purpose: unenrol one of a user's second factors so that it can be set up afresh
      wordings:
      - Reset the {factor} for {upn}[, identity confirmed through {verified_by}].
      - Can {upn} enrol their {factor} again from scratch?
      - A bag went missing on the bus, and with it the way to get past two-step. Clear the {factor} on {upn}.[ I checked it's them through {verified_by}.]
      values:
        upn: email
        factor: [[totp, authenticator app], [sms, text message codes], [webauthn, hardware key], [push, push approvals]]
        verified_by: [[video_call, a video call], [in_person, a visit to the desk], [manager, their manager]]
    oauth_client_register:
      purpose: register an application that may request tokens from the authorisation server
      wordings:
      - Register "{client_name}" as a[ {app_type}] OAuth client with callback {redirect_uri} and scopes {scopes}.
      - Can I get a client id that allows {scopes} for {client_name}? It returns to {redirect_uri}.
      - We're adding single sign-on to '{client_name}'[, a {app_type} app]. After login people go to {redirect_uri}. It only needs {scopes}.
      values:
        client_name: [Expense Buddy, Grafana (staging), Partner Portal v2, kiosk-frontend, Acme Field App]
        redirect_uri: url
        scopes: {several: [openid, profile, email, offline_access, orders.read, calendar.write]}
        app_type: [[web, server-side], [spa, single-page], [native, mobile]]
      defaults: {app_type: web, require_pkce: true, access_token_ttl: 3600, use_cache: true}
    pw_policy:
      purpose: update the tenant's password rules, which apply from each user's next change
      wordings:
      - Require passwords of {min_len} characters or more[, expiring after {max_age_days} days][, and {block_breached}].
      - Can we[ lock people out after {lockout_after} bad tries and] make {min_len} the shortest password length?
      - Our insurer sent a 9-page questionnaire. To pass we need a minimum of {min_len} characters on passwords[, with no reuse of the last {history}].
      values:
        min_len: {between: [10, 24]}
        history: {between: [3, 24]}
        max_age_days: {between: [60, 365]}
        block_breached: [[true, refuse ones found in known leaks], [false, don't check them against leaks]]
        lockout_after: {between: [3, 12]}
      defaults: {history: 5, max_age_days: 0, block_breached: true, lockout_after: 10}
    signin_events:
      purpose: list the recent authentication attempts of a user, newest first
      wordings:
      - Show the[ {result}] logins of {subject}[ from {from_ip}][ in the last {lookback_days} days].
      - Have there been[ {result}] sign-ins for {subject}[ over the past {lookback_days} days]?
      - '{subject} got a prompt at 2am that they didn''t expect. Pull their login history[, only what came from {from_ip}].'
      values:
        subject: email
        result: [[success, successful], [failure, failed], [challenged, challenged], [any, successful and unsuccessful]]
        from_ip: ip
        lookback_days: {between: [2, 90]}
      defaults: {result: any, lookback_days: 7, include_noninteractive: false}
    rotateServiceKey:
      purpose: issue a new key for a service account and retire the old one after an overlap
      wordings:
      - Rotate the key of {serviceAccount}[ and kill the old one {overlapHours}].
      - Can {serviceAccount} get a fresh[ {algorithm}] key?
      - The credential for {serviceAccount} is 400 days old and compliance noticed. Replace it.[ The current one should stop working {overlapHours}.]
      values:
        serviceAccount: [svc-backup, ci-deployer, etl_runner_prod, bot.invoices, sa-metrics-push]
        overlapHours: [[0, right away], [1, in an hour], [48, in two days], [168, in a week]]
        algorithm: [RSA_2048, RSA_4096, ED25519]
      defaults: {overlapHours: 24, algorithm: RSA_2048, page: 1}
networking:
  split: train
  questions:
  - Why has IPv6 taken so long?
  - How does TCP differ from UDP?
  - What does a subnet mask do?
  functions:
    dns_a_record_upsert:
      purpose: point a host name at an IPv4 address, replacing any A record that it has
      wordings:
      - Point {fqdn} at {ipv4}[, {proxied}][, with a TTL of {ttl}].
      - Can {ipv4} be what {fqdn} resolves to?[ Cache it for {ttl}.]
      - We moved the server over the weekend and it's now on {ipv4}. Update {fqdn} to match[, {proxied}].
      values:
        fqdn: domain
        ipv4: ip
        ttl: [[60, a minute], [300, five minutes], [1800, half an hour], [86400, a day]]
        proxied: [[true, through the CDN], [false, bypassing the CDN]]
      defaults: {ttl: 3600, proxied: false, verbose: false, timeout_ms: 5000}
    dns_cname_upsert:
      purpose: make a host name an alias of another host name
      wordings:
      - Alias {alias} to {canonical}[, TTL {ttl}].
      - Could {canonical} be the CNAME target of {alias}?
      - Our vendor hosts the thing at {canonical}. Customers should reach it as {alias}, so add the record.
      values:
        alias: [www.example.com, shop.example.org, status.example.net, docs.example.com, m.example.org]
        canonical: domain
        ttl: {between: [60, 7200]}
      defaults: {ttl: 3600, flatten: false, output: json}
    fw_allow:
      purpose: add an inbound firewall rule that admits one source address on one port
      wordings:
      - Open {dport} on {sg} to {src}[ and label it "{descr}"].
      - Can {src} be let in over {dport}? The group is {sg}.[ Use priority {prio}.]
      - I'm working from a cabin this week and everything times out. My address is {src}. Whitelist it in {sg} for {dport}.
      values:
        src: ip
        dport: [[22, SSH], [443, HTTPS], [80, plain HTTP], [5432, Postgres], [3389, Remote Desktop], [3306, MySQL]]
        sg: [sg-0b19f4, sg-7ce2a0, sg-d3581e, sg-44af9b, sg-e90c67]
        prio: {between: [100, 900]}
        descr: [Hannah's home office, 'Vendor support, remove after go-live', Build agent in rack 2, BI tool connector]
      defaults: {proto: tcp, prio: 1000}
    fw_deny:
      purpose: drop all inbound traffic from the given addresses at the perimeter
      wordings:
      - Block {addrs}[ for {minutes} minutes][ and {log_hits}].
      - Can you shut {addrs} out of our network?
      - We're getting 900 junk requests a second from {addrs}. Drop it all at the edge[, and {log_hits}].
      values:
        addrs: {several: ip}
        minutes: {between: [15, 720]}
        log_hits: [[true, keep a record of what gets dropped], [false, don't record what gets dropped]]
      defaults: {minutes: 0, log_hits: true}
    lb_pool_weights:
      purpose: set the relative traffic weights of the members of a load balancer pool
      wordings:
      - Weight the members of {pool} as {weights}[, ramping over {slow_start_s} seconds].
      - Can the balancer use {weights} for the backends in {pool}?
      - The newer boxes can take far more load. I worked out shares of {weights}. Apply them to pool {pool}.
      values:
        pool: slug
        weights: {several: {between: [0.1, 4.9], decimals: 1}}
        slow_start_s: {between: [10, 300]}
      defaults: {slow_start_s: 0}
    switchport_set_vlan:
      purpose: assign an access port of a managed switch to a VLAN
      wordings:
      - Put port {port} of {device} on VLAN {vlan_id}[, {poe}].
      - 请把 {device} 的 {port} 号端口划到 VLAN {vlan_id}。
      - The new camera can't see the recorder, which lives in VLAN {vlan_id}. It's patched into {device}, socket {port}. Move it over[, {poe}].
      values:
        device: [sw-core-01, acc-3f-east, idf2-stack, lab-tor-b, whse-sw07]
        port: {between: [11, 48]}
        vlan_id: {between: [100, 999]}
        poe: [[true, with power over Ethernet on], [false, with power over Ethernet off]]
      defaults: {save_config: true, verbose: false, output: json}
    createGuestWifiVoucher:
      purpose: generate access codes for the visitor wireless network
      wordings:
      - Make Wi-Fi passes for {quantity}, good for {validHours} hours, at {limits.downMbps} Mbps down and {limits.upMbps} up.
      - Can I get {validHours}-hour guest codes for {quantity}, with uploads held to {limits.upMbps} Mbps and downloads to {limits.downMbps}?
      - We're expecting {quantity} in meeting room 4. Give them wireless for {validHours} hours[ on {devicesPerCode} devices each]. Cap it at {limits.upMbps} megabits up, {limits.downMbps} down.
      values:
        quantity: [[1, one visitor], [2, a pair of visitors], [12, a dozen visitors], [6, half a dozen visitors], [20, twenty visitors]]
        validHours: {between: [2, 72]}
        limits.downMbps: {between: [20, 100]}
        limits.upMbps: {between: [2, 15]}
        devicesPerCode: {between: [1, 5]}
      defaults: {devicesPerCode: 2}
    cdn_purge_tags:
      purpose: evict cached responses that carry any of the given surrogate tags from all edge locations
      wordings:
      - Purge {tags} from the edge cache of {zone}[, {soft}].
      - On {zone}, can you flush whatever's tagged {tags}?
      - I fixed the typo an hour ago and visitors still see it. Invalidate {tags} for {zone}[, {soft}].
      values:
        zone: domain
        tags: {several: [product-8812, homepage, nav_v2, prices-eur, blog-index, sitemap]}
        soft: [[true, just marking things stale], [false, deleting the copies outright]]
      defaults: {soft: false}
    qos_reserve:
      purpose: guarantee a class of traffic a share of a WAN link during congestion
      wordings:
      - Reserve {share_pct}% of {link} for {traffic_class}.
      - Can {traffic_class} always get {share_pct} percent of the bandwidth on {link}?
      - '{link} chokes every afternoon at 3. Ring-fence {share_pct}% so that {traffic_class} don''t suffer.'
      values:
        link: [wan0, mpls-leeds, isp-backup, sdwan-tun3, fibre-hq]
        traffic_class: [[EF, voice calls], [AF41, video meetings], [AF21, business apps], [CS1, backups]]
        share_pct: {between: [5, 60]}
      defaults: {burst_kb: 64, timeout_ms: 5000}
    dhcp_reserve:
      purpose: always lease the same address to one network adapter
      wordings:
      - Pin {mac} to {address}[ under the name {hostname}].
      - Could {address} always go to the device with MAC {mac}?
      - That box gets a new IP after every power cut. The sticker reads {mac}. Give it {address} for good[ and call it {hostname}].
      values:
        mac: [3C-52-82-1A-9F-04, B8-27-EB-77-C2-5D, 00-1B-A9-E0-46-3B, F4-92-BF-08-D1-6E, DC-A6-32-5B-90-AF]
        address: ip
        hostname: [printer-2f, nas01, door-ctrl, pi-signage, label-zebra]
      defaults: {lease_h: 24}
telephony:
  split: train
  questions:
  - How does a call travel over the internet?
  - Why is a text limited to 160 characters?
  - Does anyone still need a landline?
  functions:
    Messages_SendSms:
      purpose: send a text message from one of the account's numbers
      wordings:
      - Text "{Body}" to {To} from {From}.
      - Using our {From} line, can you SMS {To} with "{Body}"?
      - The customer on {To} never reads email. Message them "{Body}" It should come from {From}.
      values:
        To: phone
        From: phone
        Body: ['Your table is ready, please come to the front desk.', Reminder - your boiler service is tomorrow between 8 and 12., We tried to deliver your parcel but nobody was in., Reply YES to confirm your appointment., 'Gate code has changed to 4471, sorry for the bother!']
      defaults: {ValidityPeriod: 14400, SmartEncoded: true}
    Calls_SayMessage:
      purpose: place an automated voice call that reads out a message
      wordings:
      - Ring {To} and say "{Script}"[ Read it {Loop}.]
      - Could a robocall read "{Script}" to {To}[, and {LeaveVoicemail}]?
      - '{To} is a landline, so texting''s no good. Phone it with this announcement: "{Script}"[ Please {LeaveVoicemail}.]'
      values:
        To: phone
        Script: [Your prescription is ready for collection., School is closed today because of snow., This is a test of the emergency call list., The engineer is about twenty minutes away., Your car has passed its inspection.]
        Loop: [[1, just once], [2, twice], [3, three times over]]
        LeaveVoicemail: [[true, leave it on the machine if nobody answers], [false, hang up if a machine answers]]
      defaults: {Loop: 1, LeaveVoicemail: true, RingSeconds: 60, use_cache: true}
    numbers_search_available:
      purpose: list phone numbers that can be bought, without reserving them
      wordings:
      - Find[ {number_type}] numbers for sale in {iso_country}[ that handle {capabilities}][ with {contains} in them].
      - Which[ {number_type}] phone numbers could we get in {iso_country}?
      - We open a second office in {iso_country} soon and need a line there. See what's free.[ It has to take {capabilities}.]
      values:
        iso_country: countrycode
        number_type: [local, [toll_free, freephone], mobile]
        capabilities: {several: [[voice, calls], [sms, texts], [mms, picture messages], [fax, faxes]]}
        contains: pin
      defaults: {number_type: local, exclude_address_required: false}
    number_lookup_carrier:
      purpose: identify the carrier and line type behind a phone number
      wordings:
      - Look up the network of {msisdn}[, {caller_name}].
      - Is {msisdn} a mobile or a landline?
      - Our last 3 texts to {msisdn} bounced. Check which operator has it[, {caller_name}].
      values:
        msisdn: [["+442079460123", +44 20 7946 0123], ["+12025550147", +1 (202) 555-0147], ["+61255501234", +61 2 5550 1234], ["+14155550182", +1-415-555-0182], ["+447700900461", +44 7700 900461], ["+13125550119", +1 312.555.0119]]
        caller_name: [[true, with the name it's registered to], [false, without the owner's name]]
      defaults: {caller_name: false}
    pbx_forward_set:
      purpose: divert the calls of an extension to another number
      wordings:
      - Forward extension {ext} to {dest}[ {condition}].
      - Can {dest} receive the calls for ext. {ext}[ {condition}]?
      - I'm on site visits for 2 weeks. My desk is x{ext} and my cell is {dest}. Send calls through[ {condition}].
      values:
        ext: {between: [200, 899]}
        dest: phone
        condition: [[always, in every case], [busy, when the line's engaged], [no_answer, when nobody picks up], [offline, when the handset is unplugged]]
      defaults: {condition: always, ring_s: 20, keep_caller_id: true, verbose: false}
    pbx_forward_clear:
      purpose: remove every diversion from an extension
      wordings:
      - Turn off forwarding on extension {ext}.
      - ¿Puedes quitar el desvío de llamadas de la extensión {ext}?
      - I'm back at my desk after 10 days away. Calls to {ext} should ring here again and not on my mobile.
      values:
        ext: {between: [200, 899]}
    voicemail_list:
      purpose: list the messages in a voice mailbox
      wordings:
      - Get the voicemails in box {box}[, {unheard_only}][, {transcribe}].
      - Did anyone leave a message on {box}?[ I'd like them {transcribe}.]
      - The red light's been blinking since 9. Show me what's in mailbox {box}[, {unheard_only}].
      values:
        box: {between: [200, 899]}
        unheard_only: [[true, only the ones I haven't played], [false, including the ones I've played]]
        transcribe: [[true, written out as text], [false, as audio only]]
      defaults: {unheard_only: true, transcribe: false, folder: INBOX, output: json}
    ivrMenuAddOption:
      purpose: add a key press to an automated phone menu and route it to a queue
      wordings:
      - In {menuId}, make key {digit} go to {queueName}[ after saying "{prompt}"].
      - Can callers reach {queueName} by pressing {digit} on the {menuId} menu?
      - Reception transfers 40 calls a day to {queueName} by hand. Give it option {digit} in phone menu {menuId}.[ Play '{prompt}' first.]
      values:
        menuId: slug
        digit: {between: [1, 9]}
        queueName: [Billing Enquiries, Tier 2 Support, New Bookings, Pharmacy Desk, Lost Property]
        prompt: ['For questions about your order, stay on the line', Please have your reference number ready, Calls may be recorded for training, We are busier than usual today]
      defaults: {maxWaitSec: 600}
    recording_sampling:
      purpose: set what part of a queue's calls is recorded for quality review
      wordings:
      - Record {rate} of calls in {queue}[ and store them for {keep_days} days].
      - For {queue}, could we tape a random {rate} of conversations?
      - Our 2 coaches can't listen to everything. A sample of {rate} is enough for {queue}, so change it to that.
      values:
        queue: [Billing Enquiries, Retentions, Outbound Sales, Claims Intake, VIP Line]
        rate: {between: [2, 75], form: percent}
        keep_days: {between: [30, 365]}
      defaults: {dual_channel: false, pause_on_card_entry: true, keep_days: 90}
    cdr_export:
      purpose: export the call detail records of one calendar month
      wordings:
      - Export the[ {direction}] call log for {month}[, {mask_numbers}].
      - Can I have a list of all[ {direction}] calls in {month}[ lasting at least {min_billsec} seconds]?
      - The phone bill for {month} was 3 times the usual. Dump the call records so I can see why[, {mask_numbers}].
      values:
        month: [[2025-01, January 2025], [2024-11, November 2024], [2025-06, June 2025], [2023-09, Sept 2023], [2026-02, February of 2026]]
        direction: [[inbound, incoming], [outbound, outgoing], [both, incoming and outgoing]]
        min_billsec: {between: [10, 600]}
        mask_numbers: [[true, with the last digits hidden], [false, with the numbers in full]]
      defaults: {direction: both, min_billsec: 0, mask_numbers: false}
documents:
  split: train
  questions:
  - Is an electronic signature legally binding?
  - Why is PDF so hard to edit?
  - How long should a business keep its paperwork?
  functions:
    pdf_concat:
      purpose: append one or more PDF files to a first one, in the order given
      wordings:
      - Stick {append} on the end of {first_file}[ and save it as {out_name}][, {bookmarks}].
      - Can you make one PDF that starts with {first_file} and goes on with {append}?
      - 'The portal only takes 1 upload. Join them up: {first_file} goes first, then {append}.[ Call it {out_name}.]'
      values:
        first_file: [cover_letter.pdf, Main Agreement.pdf, 00-title.pdf, application_form.pdf, Board Pack Intro.pdf]
        append: {several: [appendix-A.pdf, scan0042.pdf, Terms (2025).pdf, receipts_may.pdf, cv_final.pdf, floorplan.pdf]}
        out_name: [bundle.pdf, Submission_FINAL.pdf, pack-v3.pdf, everything.pdf]
        bookmarks: [[true, with a bookmark for each part], [false, with no bookmarks]]
      defaults: {out_name: merged.pdf, bookmarks: false}
    pdf_extract_pages:
      purpose: copy a continuous range of pages into a new PDF
      wordings:
      - Pull pages {first} to {last} out of {src}[, {keep_annotations}].
      - Can I have {src} just up to page {last}, starting from page {first}?
      - '{src} is 38 MB and they only need one section. It ends on p. {last} and begins on p. {first}. Cut that out as its own file.'
      values:
        src: [Annual Report 2024.pdf, lease_signed.pdf, manual-XR200.pdf, thesis_v9.pdf, bank-statements.pdf]
        first: {between: [1, 12]}
        last: {between: [13, 90]}
        keep_annotations: [[true, keeping my highlights], [false, stripping my highlights]]
      defaults: {keep_annotations: true, verbose: false}
    envelope_send:
      purpose: send a document out for electronic signature
      wordings:
      - Send {document} to {signer.name} at {signer.email} for signing[, subject "{subject}"][, requiring {id_check}].
      - Can you get {signer.name} ({signer.email}) to e-sign {document}[ within {expire_days} days]?
      - We agreed terms on the phone at last. The address is {signer.email} and the name's {signer.name}. Get a signature on {document}.
      values:
        document: document
        signer.name: person
        signer.email: email
        subject: [Please sign before Friday's board meeting, Your offer from Harbor & Finch, Updated terms for 2026, 'One last signature, promise!']
        expire_days: {between: [5, 60]}
        id_check: [[none, no identity check], [sms_otp, a texted code], [gov_id, a photo of their passport]]
      defaults: {expire_days: 120, id_check: none, allow_reassign: true}
    envelope_void:
      purpose: withdraw a signature request that is not yet complete
      wordings:
      - Void {envelope_id} with the reason "{void_reason}".
      - Can you tell the signers '{void_reason}' and cancel envelope {envelope_id}?
      - Argh, stop {envelope_id} before anybody signs it. Say "{void_reason}".
      values:
        envelope_id: [7d1e-44b0-a9c3, f02a-91ce-5b77, 3c68-0d4f-e215, b9a4-72e1-08dd, e55c-6a39-c4f0]
        void_reason: [The salary figure on page 2 is wrong, 'Sent to the wrong person, please ignore', Replaced by a newer version, The client has pulled out, We will sign on paper instead]
    ocr:
      purpose: recognise the text in a scanned file
      wordings:
      - Read the {langs} text off {file}[ and {deskew}].
      - What does {file} say? It's written in {langs}.
      - I'm not retyping 4 pages of {langs}. Turn {file} into text I can copy[, and {deskew}].
      values:
        file: [scan-07.tiff, IMG_5530.jpg, fax_0319.pdf, old deed.png, receipt (3).jpeg]
        langs: {several: [[eng, English], [deu, German], [fra, French], [spa, Spanish], [jpn, Japanese], [ita, Italian]]}
        deskew: [[true, straighten it first], [false, don't straighten it]]
      defaults: {deskew: false, dpi: 300, psm: 3, locale: en-US}
    stampWatermark:
      purpose: overlay text on every page of a document
      wordings:
      - Stamp "{text}" on {fileName}[, {placement}][, at {opacity} opacity].
      - Could every page of {fileName} show '{text}'[ {placement}]?
      - '{fileName} goes to 5 outside reviewers tonight. Mark it "{text}" throughout.[ Make the lettering {opacity} opaque.]'
      values:
        fileName: document
        text: [DRAFT - NOT FOR CIRCULATION, Confidential, Copy for J. Okafor only, SAMPLE, Superseded by rev. C]
        opacity: {between: [10, 70], form: percent}
        placement: [[diagonal, corner to corner], [header, along the top], [footer, along the bottom]]
      defaults: {opacity: 0.3, placement: diagonal, fontPt: 48}
    doc_redact_pii:
      purpose: permanently black out categories of personal data in a copy of a document
      wordings:
      - Black out the {entities} in {doc}[ wherever you're at least {min_score} sure].
      - Can {doc} be cleaned of {entities}?
      - We have 30 days to answer this records request. Before {doc} goes out, the {entities} have to be hidden.
      values:
        doc: document
        entities: {several: [[PERSON, names], [PHONE, phone numbers], [EMAIL, email addresses], [IBAN, bank details], [DOB, birth dates]]}
        min_score: {between: [50, 95], form: percent}
      defaults: {min_score: 0.6, scrub_metadata: true}
    drive_share:
      purpose: give people access to a stored file
      wordings:
      - Let {emails} {role} {file}[ until {expirationDate}][, and {sendNotificationEmail}].
      - Could {file} be opened up so that {emails} can {role} it?
      - I keep getting access requests for {file}. {emails} should be able to {role} it.[ Please {sendNotificationEmail}.]
      values:
        file: document
        emails: {several: email}
        role: [[reader, look at], [commenter, comment on], [writer, edit]]
        sendNotificationEmail: [[true, drop them a note about it], [false, do it without emailing them]]
        expirationDate: date
      defaults: {sendNotificationEmail: true}
    drive_transfer_owner:
      purpose: make somebody else the owner of a stored file
      wordings:
      - Hand ownership of {file} to {newOwner}.
      - Kannst du {newOwner} zum Eigentümer von {file} machen?
      - I leave the company in 2 weeks and don't want {file} vanishing with my account. It should belong to {newOwner}.
      values:
        file: document
        newOwner: email
      defaults: {moveToNewOwnersRoot: false, locale: en-US}
    docs_compare:
      purpose: produce a redline of the differences between two versions of a document
      wordings:
      - Redline {revised} against the older {baseline}[, {ignore_formatting}].
      - What changed going from {baseline} to {revised}?
      - They swear they only touched clause 8. They sent back {revised}, and what we'd sent was {baseline}. Show me the edits[, {ignore_formatting}].
      values:
        baseline: [MSA_v1.docx, policy-2023.docx, our_draft.docx, spec rev A.docx, lease_original.docx]
        revised: [MSA_v4_legal.docx, policy-2025.docx, their_markup.docx, spec rev D.docx, lease_returned.docx]
        ignore_formatting: [[true, wording changes only], [false, style changes included]]
      defaults: {ignore_formatting: false, unit: word}
etl:
  split: train
  questions:
  - How is a data lake different from a warehouse?
  - When is streaming better than batch?
  - What does idempotent mean for a data job?
  functions:
    dag_backfill:
      purpose: run a scheduled data workflow for each past interval from a start day onward
      wordings:
      - Backfill {dag_id} from {start_ds}[, {max_active_runs} at a time][, {reset_existing}].
      - Can you replay every day since {start_ds} for {dag_id}[, {reset_existing}]?
      - Turns out the numbers have been off since {start_ds}. The bug's fixed now, so catch {dag_id} up from there.
      values:
        dag_id: [daily_revenue_rollup, crm_to_warehouse, clickstream.sessionize, fx-rates-load, ml_features_v3]
        start_ds: date
        max_active_runs: {between: [2, 16]}
        reset_existing: [[true, overwriting days that already succeeded], [false, skipping days that already succeeded]]
      defaults: {max_active_runs: 1, reset_existing: false, run_backwards: false, pool: default_pool, output: json}
    dag_set_paused:
      purpose: pause or resume the scheduling of a data workflow
      wordings:
      - Get {dag_id} {is_paused}.
      - Could the {dag_id} schedule be {is_paused}?
      - I just spoke to the upstream team about their migration. They'd like {dag_id} {is_paused}, please.
      values:
        dag_id: [daily_revenue_rollup, vendor_sftp_pull, gdpr_erasure, inventory.sync, nps-ingest]
        is_paused: [[true, put on hold], [false, switched back on]]
    load_delimited:
      purpose: load a delimited text file into a warehouse table
      wordings:
      - Load {path}, separated by {dialect.sep}, into {dest_table}[, {write_mode}][, tolerating {max_bad_rows} broken lines].
      - Can {dest_table} be filled from {path}? It uses {dialect.sep}[ and {dialect.header}].
      - The supplier sent {path} with {dialect.sep} between the fields[, and {dialect.header}]. Import it to {dest_table}[, {write_mode}].
      values:
        path: [orders_2025-03.csv, export (7).txt, stores.tsv, EU_prices.dat, leads_batch12.csv]
        dest_table: [raw.orders, stg.store_list, finance.price_book, sandbox.tmp_leads, raw.vendor_feed]
        dialect.sep: [[comma, commas], [tab, tabs], [semicolon, semicolons], [pipe, vertical bars]]
        dialect.header: [[true, the first row holds column names], [false, there's no header row]]
        write_mode: [[APPEND, adding to what's there], [TRUNCATE, replacing what's there]]
        max_bad_rows: {between: [5, 200]}
      defaults: {write_mode: APPEND, max_bad_rows: 0, encoding: utf-8}
    unload_table:
      purpose: write a warehouse table out to files in a bucket
      wordings:
      - Export {table} to {bucket}[ as {file_format}][, partitioned on {partition_by}].
      - Could the {bucket} bucket get a dump of {table}[, {rows_per_file} rows to a file]?
      - The research team can't query the warehouse. Put a copy of {table} in their bucket, {bucket}.[ They like {file_format}.]
      values:
        table: [mart.customers, raw.events, finance.gl_lines, ops.deliveries, ml.training_set]
        bucket: slug
        file_format: [[PARQUET, Parquet], [AVRO, Avro], [JSONL, newline-delimited JSON], CSV]
        partition_by: {several: [event_date, country, tenant_id, channel, year]}
        rows_per_file: {between: [100000, 50000000], form: rounded}
      defaults: {file_format: PARQUET, codec: snappy, output: json}
    frame_join:
      purpose: join two datasets on shared key columns
      wordings:
      - Join {left} with {right} on {on}[, {how}].
      - Using {on}, can you attach the columns of {right} onto {left}[, {how}]?
      - I've been fighting spreadsheet lookups all day. {right} goes on the right, {left} on the left, and they share {on}. Merge them.
      values:
        left: [orders, sessions_clean, employees, shipments, claims_2024]
        right: [dim_customer, geo_lookup, salary_bands, carriers, policy_master]
        'on': {several: [customer_id, region_code, sku, fiscal_year, accountNo]}
        how: [[inner, keeping only rows that match], [left, keeping all rows on the left], [outer, keeping all rows of both]]
      defaults: {how: inner, suffix: _r}
    frame_dedupe:
      purpose: drop repeated rows from a dataset
      wordings:
      - Remove duplicates from {dataset}[ based on {subset}][, retaining the {keep} one].
      - Can you make the rows of {dataset} unique[ by {subset}][, {case_insensitive}]?
      - The job ran twice and now {dataset} has doubles. Weed them out[, {case_insensitive}].
      values:
        dataset: [newsletter_signups, pos_txns, device_pings, leads_merged, survey_wave3]
        subset: {several: [email, order_no, device_id, phone, postcode]}
        keep: [[first, earliest], [last, latest]]
        case_insensitive: [[true, treating upper and lower case alike], [false, treating different capitals as different]]
      defaults: {keep: first, case_insensitive: false}
    frame_bucketize:
      purpose: add a column that assigns each numeric value to a bin
      wordings:
      - Bin {col} in {dataset} at {edges}[ into a column named {out_col}].
      - With cut points {edges}, can you group the {col} values of {dataset}?
      - The raw numbers are too noisy to chart. In {dataset}, split {col} into ranges at {edges}.[ Name the result {out_col}.]
      values:
        dataset: datafile
        col: [basket_value, bmi, tenure_years, distance_km, unit_margin]
        edges: {several: {between: [0.5, 80.0], decimals: 1}}
        out_col: [band, tier, size_group, bin_label]
      defaults: {right_closed: true, offset: 0, verbose: false}
    dq_expect_not_null:
      purpose: add a data quality check that fails when too many values of a column are missing
      wordings:
      - Check that at most {max_null_ratio} of {column} is empty in {table}[, and {blocking}].
      - Can you watch {table} for {column} being blank in over {max_null_ratio} of rows?
      - A silent schema change burnt us last week. I can live with {max_null_ratio} missing in {column}, no more. Add that test to {table}[ and {blocking}].
      values:
        table: [mart.customers, raw.events, ops.deliveries, hr.people, stg.orders]
        column: [postcode, user_id, delivered_at, cost_centre, vat_no]
        max_null_ratio: {between: [0.1, 9.5], decimals: 1, form: percent}
        blocking: [[true, halt downstream jobs when it trips], [false, only warn when it trips]]
      defaults: {blocking: false, page: 1}
    topic_create:
      purpose: create a topic on the event streaming cluster
      wordings:
      - Create topic {topic} with {partitions} partitions[ and {replication} replicas][, capped at {retention_bytes} bytes each].
      - Can I get a {partitions}-way partitioned stream named {topic}[, holding up to {retention_bytes} bytes per partition]?
      - The new consumer goes live next sprint and there's nowhere to publish yet. Add {topic}, split {partitions} ways[ and replicated {replication} times].
      values:
        topic: [orders.v2, user-clicks, iot.telemetry.raw, payments_dlq, cdc.inventory]
        partitions: {between: [3, 96]}
        replication: {between: [2, 5]}
        retention_bytes: {between: [50000000, 900000000], form: rounded}
      defaults: {replication: 3, retention_bytes: -1, cleanup: delete, offset: 0, page: 1}
    consumer_seek:
      purpose: move a consumer group to an absolute offset
      wordings:
      - Rewind {group_id} to offset {to_offset} on {topic}[, partition {partition}].
      - Can[ partition {partition} of] {topic} be read from position {to_offset} by {group_id}?
      - A poison message has had {group_id} crashing for 2 hours. Jump it to {to_offset} in {topic}.
      values:
        group_id: [billing-sink, search_indexer, fraud-scorer-v2, es.loader, audit-mirror]
        topic: [orders.v2, user-clicks, ledger.events, cdc.inventory, emails_out]
        to_offset: {between: [1000000, 800000000], form: rounded}
        partition: {between: [0, 31]}
      defaults: {use_cache: true}
serving:
  split: train
  questions:
  - Why do language models make things up?
  - What is model drift?
  - Why does inference need GPUs?
  functions:
    endpoint_deploy:
      purpose: deploy a registered model behind a new HTTPS inference endpoint
      wordings:
      - Serve[ version {model_version} of] {model_name} on {accelerator} with {scaling.min_replicas} to {scaling.max_replicas} replicas[, {private}].
      - Can you host {model_name} with up to {scaling.max_replicas} copies, never fewer than {scaling.min_replicas}, using {accelerator}?
      - Offline accuracy hit 0.91, so we're shipping. Put {model_name} online[, {private}]. Use {accelerator}, floor of {scaling.min_replicas} and ceiling of {scaling.max_replicas}.
      values:
        model_name: [churn-xgb, support-intent-bert, sku_vision_v5, whisperlite-de, reco.two_tower]
        accelerator: [[cpu, plain CPUs], [nvidia-t4, T4s], [nvidia-l4, L4 cards], [nvidia-a100-80gb, A100s]]
        scaling.min_replicas: {between: [1, 3]}
        scaling.max_replicas: {between: [4, 24]}
        model_version: {between: [2, 40]}
        private: [[true, reachable only from our network], [false, open to the internet]]
      defaults: {private: true, health_path: healthz}
    endpoint_teardown:
      purpose: delete an inference endpoint and free its hardware
      wordings:
      - Tear down {endpoint_id}[ after draining for {drain_s} seconds].
      - Удали, пожалуйста, эндпоинт {endpoint_id}.
      - The demo was 3 weeks ago and {endpoint_id} is still burning GPU hours. Get rid of it.
      values:
        endpoint_id: [ep-7h2kq9, ep-x01mfa, ep-b84tzz, ep-55nwc3, ep-r6dj20]
        drain_s: {between: [15, 300]}
      defaults: {drain_s: 30, delete_logs: false}
    completions_create:
      purpose: generate a continuation of a prompt with a hosted text model
      wordings:
      - Send "{prompt}" to {model}[ at temperature {temperature}][, {max_tokens} tokens at most].
      - What does {model} produce for '{prompt}'[ with top-p {top_p}]?
      - I'm comparing vendors and need a sample from {model}. Feed it "{prompt}"[ and return the answer {stream}].
      values:
        model: [quill-7b-instruct, quill-70b, tern-mini-0425, orca_ft_support, lumen-2.5-fast]
        prompt: [Write a haiku about a broken printer, List three names for a bakery run by robots, 'Once upon a time, in a very small data centre', Explain DNS to a pirate, 'Dear landlord, I am writing about the boiler']
        temperature: {between: [0.1, 1.6], decimals: 1}
        max_tokens: {between: [16, 2000]}
        top_p: {between: [0.5, 0.99], decimals: 2}
        stream: [[true, token by token as it comes], [false, all in one piece]]
      defaults: {temperature: 1.0, max_tokens: 256, top_p: 1.0, stream: false, presence_penalty: 0.0, page: 1}
    embeddings_create:
      purpose: turn pieces of text into vectors with a hosted model
      wordings:
      - Embed {input} with {model}[ at {dimensions} dimensions].
      - What vectors does {model} give for {input}[, {normalize}]?
      - 'I''m debugging our semantic search. Use {model} and vectorise these queries: {input}.'
      values:
        model: [embed-small-3, e6-multilingual, minivec_384, lumen-embed-v2, code-vec-base]
        input: {several: [red running shoes, how do I reset my password, late delivery refund, waterproof jacket for kids, cancel my plan, quiet dishwasher]}
        dimensions: [128, 256, 512, 1024]
        normalize: [[true, scaled to unit length], [false, left unscaled]]
      defaults: {normalize: true}
    predict_row:
      purpose: score one row of numeric features on a tabular model's endpoint
      wordings:
      - Score {features} on {endpoint_id}[ with a cut-off of {threshold}][, and {explain}].
      - What does {endpoint_id} predict for {features}?
      - A customer disputes the decision we made. Their inputs were {features}. Run that through {endpoint_id} again[, and {explain}].
      values:
        endpoint_id: [ep-7h2kq9, ep-m3v8ld, ep-q72hhe, ep-0cz4ys, ep-k19pwb]
        features: {several: {between: [0.01, 9.99], decimals: 2}}
        explain: [[true, show which inputs drove the result], [false, I don't need an explanation]]
        threshold: {between: [0.2, 0.9], decimals: 2}
      defaults: {explain: false, threshold: 0.5}
    vectorIndexQuery:
      purpose: find the stored items nearest to a query vector
      wordings:
      - Find the[ {topK}] closest matches to {vector} in {indexName}[, {includeMetadata}].
      - In {indexName}[, namespace {namespace}], what sits nearest {vector}?
      - The recommendations look odd for one user, whose embedding is {vector}. Look up its neighbours in {indexName}.
      values:
        indexName: slug
        vector: {several: {between: [-0.99, 0.99], decimals: 2}}
        topK: {between: [3, 50]}
        namespace: [tenant_a, products, faq-en, archive24]
        includeMetadata: [[true, with their metadata], [false, ids only]]
      defaults: {topK: 10, includeMetadata: false, efSearch: 64, page: 1}
    shadow_traffic:
      purpose: mirror part of a live endpoint's requests to another, whose answers are logged but never returned
      wordings:
      - Mirror {percent}% of requests from {live_ep} to {shadow_ep}.
      - Could {shadow_ep} silently get copies of {percent} percent of what hits {live_ep}?
      - I want to see the retrained model on real data with no risk. It's at {shadow_ep}, while production is {live_ep}. Shadow {percent}%.
      values:
        live_ep: [ep-7h2kq9, ep-a55rtu, ep-c90xxe, ep-d3l7op, ep-n48bqs]
        shadow_ep: [ep-w21gfk, ep-y6e0mi, ep-t87cva, ep-z4u9hd, ep-j03snr]
        percent: {between: [5, 100]}
    registry_set_stage:
      purpose: move a version of a registered model to a lifecycle stage
      wordings:
      - Mark v{version} of {name} as {stage} in the registry[ and {archive_existing}].
      - In the registry, can {name} version {version} be labelled {stage}?
      - The review board met at 11. They decided that number {version} of {name} is {stage}. Update its stage.
      values:
        name: [churn-xgb, fraud_gbm, eta-lstm, doc-classifier, price.elasticity]
        version: {between: [2, 60]}
        stage: [[Staging, ready for testing], [Production, the live one], [Archived, retired]]
        archive_existing: [[true, retire whatever held that spot], [false, leave the other versions as they are]]
      defaults: {archive_existing: false, locale: en-US}
    key_rate_limit:
      purpose: set the throughput limits of an API key on the inference gateway
      wordings:
      - Cap {key_alias} at {tpm} tokens a minute[ and {rpm} requests a minute].
      - Can we allow {tpm} tokens per minute on the {key_alias} key[, for {allowed_models} only]?
      - They keep running into 429s. Set {key_alias} to[ {rpm} calls and] {tpm} tokens each minute.
      values:
        key_alias: [mobile-prod, hackathon-team-4, support_bot, batch-summaries, partner.acme]
        tpm: {between: [20000, 30000000], form: rounded}
        rpm: {between: [50, 5000]}
        allowed_models: {several: [quill-70b, tern-mini-0425, embed-small-3, lumen-2.5-fast]}
    quantize_job:
      purpose: queue a job that shrinks a model's weights to lower precision
      wordings:
      - Quantise {checkpoint} to {dtype}[, losing no more than {max_accuracy_drop} accuracy].
      - Can I get a build in {dtype} of {checkpoint}[, calibrated on {calib_samples} examples]?
      - '{checkpoint} won''t fit on a 16 GB card. Convert the weights to {dtype}.[ A hit of {max_accuracy_drop} in quality is acceptable.]'
      values:
        checkpoint: [quill-7b-instruct, sku_vision_v5, asr-conformer-l, orca_ft_support, tern-base]
        dtype: [[int8, 8-bit integers], [int4, 4-bit integers], [fp16, half precision], [fp8, 8-bit floats]]
        max_accuracy_drop: {between: [0.2, 4.0], decimals: 1, form: percent}
        calib_samples: {between: [64, 2048]}
      defaults: {max_accuracy_drop: 0.01, calib_samples: 512, group_size: 128}
appliances:
  split: train
  questions:
  - Is an induction hob better than gas?
  - Should you rinse plates before the dishwasher?
  - How long ought a fridge to last?
  functions:
    Oven_Preheat:
      purpose: heat the oven to a temperature and hold it there
      wordings:
      - Heat the oven to {targetCelsius}[ on {heatingMode}][, {fastPreheat}].
      - Can you get the oven up to {targetCelsius}°C[ {fastPreheat}]?
      - I'm 15 minutes from home with a hungry family. The box says {targetCelsius} degrees[, {heatingMode} setting], so warm it up.
      values:
        targetCelsius: {between: [140, 250]}
        heatingMode: [[HotAir, fan], [TopBottomHeating, conventional], [PizzaSetting, pizza], [Grill, grill]]
        fastPreheat: [[true, as quickly as it can], [false, at its normal pace]]
      defaults: {heatingMode: HotAir, fastPreheat: false, cavity: main}
    Oven_ProbeAlert:
      purpose: send a notification when the meat probe reaches a core temperature
      wordings:
      - Tell me when the probe reads {coreCelsius} degrees[ and {switchOffWhenReached}].
      - Will you ping me once the middle of the roast hits {coreCelsius}°C?
      - I've got 2 kilos of lamb in and I'm off to the garden. Shout at {coreCelsius} inside the meat[, and {switchOffWhenReached}].
      values:
        coreCelsius: {between: [48, 92]}
        switchOffWhenReached: [[true, cut the heat at that point], [false, keep it cooking afterwards]]
      defaults: {switchOffWhenReached: false}
    dishwasher_start_program:
      purpose: start a dishwasher cycle, now or timed to finish by a given hour
      wordings:
      - Run the dishwasher on the {program} cycle[ {extra_dry}][, done by {finish_by}].
      - Could you do the dishes on {program}?[ By the way, {half_load}.]
      - We had 7 people over and I can't face the sink. Everything's loaded, so use the {program} wash.[ I need the plates at {finish_by}.]
      values:
        program: [[Eco50, energy-saving], [Intensiv70, pots and pans], [Quick45, express], [Glas40, glassware], [NightWash, quiet overnight]]
        finish_by: time
        extra_dry: [[true, with extra drying], [false, without extra drying]]
        half_load: [[true, it's only half full], [false, it's packed full]]
      defaults: {extra_dry: false, half_load: false, hygiene_plus: false, use_cache: true, locale: en-US}
    fridge_set_temps:
      purpose: set the temperatures of both compartments of a fridge-freezer
      wordings:
      - Set the fridge to {setpoints.fridge} and the freezer to {setpoints.freezer}.
      - Can I have {setpoints.freezer}°C for the frozen stuff and {setpoints.fridge}°C for the rest?
      - The ice cream's soft but the lettuce froze. Try the freezer at {setpoints.freezer} degrees, with the fridge part at {setpoints.fridge}.
      values:
        setpoints.fridge: {between: [2, 8]}
        setpoints.freezer: {between: [-24, -16]}
      defaults: {eco: false, timeout_ms: 5000}
    brew:
      purpose: make a drink on the connected coffee machine
      wordings:
      - Make a[ {ml} ml] {beverage}[, {cups}].
      - Could the machine start on a {beverage}[ the way {profile} has it saved]?
      - I slept 4 hours and have a call soon. Get a {beverage} going[, {cups}].
      values:
        beverage: [espresso, [latte_macchiato, latte macchiato], [flat_white, flat white], [americano, long black], [hot_water, cup of hot water]]
        ml: {between: [30, 350]}
        cups: [[1, just for me], [2, for the two of us]]
        profile: first
      defaults: {cups: 1, temp: normal, timeout_ms: 5000}
    wallbox_charge_to:
      purpose: charge the car on the home wallbox until its battery reaches a level
      wordings:
      - Charge the car to {target_soc}%[ by {ready_by}][, {solar_only}].
      - Can the battery be at {target_soc} percent[ when I leave at {ready_by}]?
      - I've a 200 km drive coming up and it's plugged in. Take it up to {target_soc}%[, no more than {max_amps} amps].
      values:
        target_soc: {between: [50, 100]}
        ready_by: time
        solar_only: [[true, using only what the panels make], [false, drawing from the grid as needed]]
        max_amps: {between: [6, 32]}
      defaults: {solar_only: false, max_amps: 32, locale: en-US, offset: 0}
    wallbox_unlock_cable:
      purpose: release the charging cable from the wallbox's socket, ending any session
      wordings:
      - Release the[ {connector}] charging cable.
      - Why won't the plug come out of the wallbox? Can you free it[ on the {connector} side]?
      - I'm late and the lead is stuck in the charger[, {connector} socket]. Let go of it, please.
      values:
        connector: [[1, left], [2, right]]
      defaults: {connector: 1, verbose: false, output: json}
    dryer_start:
      purpose: start the tumble dryer and run it until the laundry is as dry as wanted
      wordings:
      - Tumble the load[ of {fabric}] until it's {dryness}[, and {buzzer}].
      - Can you dry the[ {fabric} in this] load so it comes out {dryness}?
      - It's rained for 6 days straight, so the dryer it is. I want everything {dryness}.[ Have it {buzzer}.]
      values:
        dryness: [[iron_dry, still a bit damp for ironing], [cupboard_dry, ready to fold and put away], [extra_dry, bone dry]]
        fabric: [[cotton, cottons], [synthetic, synthetics], [wool, woollens], [down, down jackets]]
        buzzer: [[true, beep when it's finished], [false, stay silent when it's finished]]
      defaults: {fabric: cotton, anti_crease_min: 30, buzzer: true}
    mower_dispatch:
      purpose: send the robotic mower out to cut parts of the garden
      wordings:
      - Mow {zones} at {height_mm}[ and {edge_cut}].
      - 'Could the robot take the grass down to {height_mm}? Zones: {zones}.'
      - The in-laws arrive on Saturday and it's a jungle. Send the mower to {zones}, blades at {height_mm}.[ And {edge_cut}.]
      values:
        zones: {several: [front lawn, orchard, side strip, play area, behind the shed]}
        height_mm: [[30, 3 cm], [45, four and a half centimetres], [50, 5 cm], [25, 2.5 cm], [60, six centimetres]]
        edge_cut: [[true, do the borders too], [false, skip the borders]]
      defaults: {edge_cut: true, rain_delay_h: 3}
    appliance_fault_lookup:
      purpose: explain an error code shown on an appliance and what to do about it
      wordings:
      - Look up error {code} for the {model_no}.
      - Mon appareil {model_no} affiche {code}, qu'est-ce que ça veut dire ?
      - It stopped halfway and it's flashing {code} at me. It's only 2 years old! The plate says {model_no}. What's wrong?
      values:
        model_no: [WAX32M41, SMV4HCX48E, DV90T5240, KGN39-AIBT, HBG7741B1]
        code: [E18, F21, E-09, 4C, Err 24, dE2]
      defaults: {include_service_steps: false}
devices:
  split: train
  questions:
  - Is it safe to use a personal phone for work?
  - Why do gadgets stop getting updates?
  - What is edge computing?
  functions:
    mdm_device_lock:
      purpose: lock a managed phone or laptop remotely, leaving its data intact
      wordings:
      - Lock {serial}[ and display "{screen_message}"][ with the number {callback}].
      - Can you freeze the device {serial} so nobody gets in[, and {play_sound}]?
      - A colleague left it in a taxi and hopes to get it back. Lock it down, the serial's {serial}.[ Put '{screen_message}' on the screen.]
      values:
        serial: [C02XK1ZQJG5H, R58N34KD7PA, 5CG2147TXM, DMPYH0F2LM93, PF3A9QW1]
        screen_message: ['Lost laptop, please hand in at reception', 'Property of Northwind Ltd, reward if found', 'This device is locked, contact IT', Please ring the number below]
        callback: phone
        play_sound: [[true, make it ring out loud], [false, keep it silent]]
      defaults: {play_sound: false, output: json}
    mdm_device_wipe:
      purpose: erase a managed phone or laptop to factory state
      wordings:
      - Wipe {serial}[ and {keep_esim}].
      - Could you factory-reset {serial} for the next person?
      - It's 5 years old and going to the recycler tomorrow. Erase everything on {serial}[, and {keep_esim}].
      values:
        serial: [C02XK1ZQJG5H, R9WT70BN2EJ, 8CC1092HVD, F4GZL8P0N72K, MJ0C55TR]
        keep_esim: [[true, hold on to the mobile plan], [false, remove the mobile plan too]]
      defaults: {keep_esim: false, reenroll: true, obliteration: default, page: 1, timeout_ms: 5000}
    mdm_app_push:
      purpose: install apps silently on all devices of a group
      wordings:
      - Push {bundle_ids} to {device_group}[ and {removable}].
      - Can everything in "{device_group}" get {bundle_ids} installed?
      - I'm not walking round 85 devices by hand. Roll out {bundle_ids} across the {device_group} group.[ Also, {removable}.]
      values:
        device_group: [Store iPads, Field Engineers, Exec Laptops, Warehouse-Android, Year 9 Chromebooks]
        bundle_ids: {several: [com.acme.scanner, org.kite.chat, com.northwind.vpn, io.fieldfox.forms, net.orchard.pos]}
        removable: [[true, let people uninstall], [false, stop people from uninstalling]]
      defaults: {removable: true, wifi_only: true, timeout_ms: 5000}
    ota_campaign_create:
      purpose: roll a firmware image out over the air to a fleet of embedded devices
      wordings:
      - Ship {firmware} to {fleet}, {rollout.first_wave_pct}% first, stopping if {rollout.abort_failure_pct}% fail.
      - With a bail-out at {rollout.abort_failure_pct}% failures, can you start {rollout.first_wave_pct}% of {fleet} on firmware {firmware}?
      - We bricked 60 units last time, so go gently. Flash {firmware} on {rollout.first_wave_pct} percent of {fleet} to begin with[, skipping any under {min_battery}% battery]. Halt at {rollout.abort_failure_pct} percent errors.
      values:
        fleet: slug
        firmware: [4.2.1+build77, fw_2025w14, 1.0.9-lts, r38b, v7.3.0-nb]
        rollout.first_wave_pct: {between: [2, 25]}
        rollout.abort_failure_pct: {between: [1, 10]}
        min_battery: {between: [20, 80]}
      defaults: {min_battery: 30, allow_downgrade: false}
    sensor_calibrate:
      purpose: store per-channel correction offsets on a sensor
      wordings:
      - Apply offsets {offsets} to sensor {dev_eui}[, signed off by {technician}].
      - Can {dev_eui} correct its channels by {offsets}?
      - We checked it against the reference unit this morning. The corrections came out as {offsets}. Save them on {dev_eui}.
      values:
        dev_eui: [70B3D57ED0041A2C, A84041000181C6F9, 24E124136B50D773, 0004A30B00F2E98D, 647FDA00000B5E41]
        offsets: {several: {between: [-2.5, 2.5], decimals: 2}}
        technician: person
      defaults: {persist: true}
    telemetry_interval_set:
      purpose: change how often a sensor reports
      wordings:
      - Have {dev_eui} report {period_min}.
      - Could we get readings {period_min} from {dev_eui}?
      - The customer changed their mind about {dev_eui} again. Now they want it phoning home {period_min}.
      values:
        dev_eui: [70B3D57ED0041A2C, 58A0CB0000117E3B, 2CF7F1C04430009A, E8E1E10001063D52, 0018B20000022F6C]
        period_min: [[60, hourly], [1440, once a day], [720, twice a day], [15, four times an hour], [30, every half hour]]
      defaults: {confirmed: false}
    telemetry_latest:
      purpose: read the last values that a sensor reported
      wordings:
      - Get the latest[ {fields}] readings of {dev_eui}.
      - What did {dev_eui} last send[ for {fields}]?
      - Someone says cold store 2 feels warm. The sensor in there is {dev_eui}. Show me its newest numbers[, just {fields}].
      values:
        dev_eui: [70B3D57ED0041A2C, A81758FFFE05B7D0, 24E124710C40988E, 00137A1000009C15, 8C1F64A7200003BB]
        fields: {several: [[temp_c, temperature], [rh, humidity], [co2_ppm, CO2], [batt_v, battery voltage], [rssi, signal strength]]}
      defaults: {max_age_s: 86400, output: json}
    geofenceAttach:
      purpose: raise an event when an asset tracker crosses a circular boundary
      wordings:
      - Draw a fence of {radiusMeters} around {center} for tracker {trackerId}[ and alert when it {trigger}].
      - Can {trackerId} get a geofence at {center}, with a radius of {radiusMeters}?
      - We lost 2 generators from sites last year. This one carries tag {trackerId}. Fence it to within {radiusMeters} of {center}.
      values:
        trackerId: code
        center: latlon
        radiusMeters: [[500, half a kilometre], [1000, a kilometre], [2000, 2 km], [250, 250 metres], [5000, five kilometres]]
        trigger: [[exit, leaves], [enter, arrives], [both, comes or goes]]
      defaults: {trigger: exit, dwellSeconds: 60, page: 1}
    signage_show_text:
      purpose: put a text notice on digital signage screens in place of their playlist
      wordings:
      - Show "{headline}" on {screens}[ for {show_minutes} minutes][ over a {bg} background].
      - Could {screens} display '{headline}'?
      - Nobody reads the all-staff emails. Put "{headline}" up on the screens, namely {screens}.
      values:
        screens: {several: [lobby-1, canteen-east, lift-bank-B, gate14, reception_wall]}
        headline: ['Fire drill at 11, use the north stairs', 'Welcome, delegates of the Nordic Timber Forum!', The car park closes early today, Lifts are out of service until noon, 'Happy 25th anniversary, Greta']
        show_minutes: {between: [5, 240]}
        bg: hex
      defaults: {show_minutes: 60, bg: '#000000', locale: en-US}
    sim_data_cap:
      purpose: limit the monthly data of an IoT SIM card
      wordings:
      - Cap SIM {iccid} at {cap_mb} MB a month[, then {on_exceed}].
      - Batasi kuota SIM {iccid} menjadi {cap_mb} MB per bulan, ya.
      - One vending machine chewed through 3 gigs somehow. Allow it {cap_mb} megabytes monthly[ and after that {on_exceed}]. Its card is {iccid}.
      values:
        iccid: ["8944500712189034561", "8901260882241177903", "8949226031905528714", "8933150319400862275", "8988307000012749630"]
        cap_mb: {between: [15, 900]}
        on_exceed: [[notify, just tell us], [throttle, slow it down], [suspend, cut it off]]
      defaults: {on_exceed: notify, roaming: true}
rides:
  split: train
  questions:
  - How does surge pricing work?
  - Is it rude to sit in the front of a taxi?
  - Will robotaxis replace drivers?
  functions:
    fare_estimate:
      purpose: quote the price range of a trip without booking it
      wordings:
      - Price a trip from {pickup} to {dropoff}[ in a {product}].
      - How much would it be to get to {dropoff} from {pickup}[ by {product}]?
      - I might just take the bus, so don't book anything. I'm due at {dropoff} and I'm now at {pickup}. What's the fare?
      values:
        pickup: address
        dropoff: address
        product: [[standard, regular car], [xl, six-seater], [lux, luxury car], [pool, shared ride], [green, hybrid or electric]]
      defaults: {product: standard, include_tolls: true}
    ride_reserve:
      purpose: book a car in advance for a set day and time
      wordings:
      - Reserve a car from {route.origin} to {route.destination} on {pickup_date} at {pickup_time}[ for {riders}].
      - On {pickup_date}, can a driver take me to {route.destination}, collecting at {pickup_time} from {route.origin}?[ Put it on my {payment_profile} profile.]
      - I can't afford to be late on {pickup_date}. Line up a {pickup_time} pickup at {route.origin}, going to {route.destination}.[ It's {riders}.][ Also, {child_seat}.]
      values:
        route.origin: address
        route.destination: [Terminal 2 Departures, 'St. Mary''s Hospital, east entrance', Central Station, Hotel Bellevue, Eastgate Ferry Port, Riverside Conference Centre]
        pickup_date: date
        pickup_time: time
        riders: [[1, just me], [2, my wife and me], [3, me and two friends], [4, me and three colleagues]]
        child_seat: [[true, we need a toddler seat], [false, no toddler seat needed]]
        payment_profile: [personal, business]
      defaults: {riders: 1, child_seat: false, payment_profile: personal}
    trip_add_stop:
      purpose: insert an intermediate stop in a trip under way, keeping the final destination
      wordings:
      - Add a stop at {address} to trip {trip_id}[ with a {wait_min}-minute wait].
      - Can we swing by {address} on the way? The ride is {trip_id}.
      - I forgot my keys at my sister's. We're on ride {trip_id}, so have it call at {address} first and then carry on.
      values:
        trip_id: code
        address: address
        wait_min: {between: [2, 10]}
      defaults: {wait_min: 3, use_cache: true}
    trip_change_destination:
      purpose: replace the final destination of a trip under way
      wordings:
      - Make trip {trip_id} end at {address} instead[, {accept_new_fare}].
      - Dá para mudar o destino da corrida {trip_id} para {address}?
      - The party's moved, typical. Drop me at {address} rather than the old place. This is ride {trip_id}[, and {accept_new_fare}].
      values:
        trip_id: code
        address: address
        accept_new_fare: [[true, I'm fine with whatever it costs], [false, show me the price before confirming]]
      defaults: {accept_new_fare: false}
    rateDriver:
      purpose: leave a star rating for the driver of a completed trip
      wordings:
      - Give the driver of {tripId} {stars}[ for {tags}].
      - Can you put {stars} on ride {tripId}?
      - 'The app has nagged me 3 times about trip {tripId}. Fine: {stars}[, and {avoidInFuture}].'
      values:
        tripId: code
        stars: [[5, top marks], [1, the lowest rating], [4, four stars], [3, three out of five], [2, two stars]]
        tags: {several: [navigation, cleanliness, conversation, music, driving style]}
        avoidInFuture: [[true, never match me with them again], [false, I don't mind getting them again]]
      defaults: {avoidInFuture: false}
    tipDriver:
      purpose: add a gratuity to a completed trip, as a share of its fare
      wordings:
      - Tip {tipPercent}% on {tripId}[ and say "{thankYouNote}"].
      - For ride {tripId}, could the driver get an extra {tipPercent} percent?
      - He carried my cases up 3 floors. Add {tipPercent}% for him on trip {tripId}.[ Write '{thankYouNote}' with it.]
      values:
        tripId: code
        tipPercent: {between: [5, 30]}
        thankYouNote: [Thanks for waiting while I found my bag!, You saved my interview, Best playlist in town, Sorry about the muddy dog]
    lost_item_report:
      purpose: tell a driver that something was left in their car
      wordings:
      - Report my {items} left[ {where_in_car}] on trip {trip_ref}, and give them {contact_phone}.
      - Can the driver of {trip_ref} ring {contact_phone} if my {items} turned up?
      - I got out in such a rush and now I can't find my {items}.[ Probably {where_in_car}.] I'm on {contact_phone}, and the ride was {trip_ref}.
      values:
        trip_ref: code
        items: {several: [black umbrella, reading glasses, child's blue scarf, laptop charger, house keys, brown leather wallet]}
        contact_phone: phone
        where_in_car: [[rear_seat, on the back seat], [trunk, in the boot], [front, up front], [door_pocket, in the door]]
    fare_dispute:
      purpose: ask for a review of what a trip cost
      wordings:
      - Contest the {charged} on {trip_ref}, since {issue}.[ It should be {expected}.]
      - Why did {trip_ref} cost {charged}[ instead of {expected}]? Get it reviewed, {issue}.
      - 'I''ve used you for 6 years and I''m annoyed: {issue}. I[ expected {expected} but] was charged {charged} for ride {trip_ref}.[ Send the difference to {refund_to}.]'
      values:
        trip_ref: code
        issue: [[LONG_ROUTE, the driver went the long way round], [CLEANING_FEE, I was billed for a mess I didn't make], [DOUBLE_CHARGE, I paid twice], [NO_SHOW_FEE, I was marked absent though I was there]]
        charged: {between: [30.0, 95.0], decimals: 2}
        expected: {between: [8.0, 29.0], decimals: 2}
        refund_to: [[original, my card], [wallet, app credit]]
      defaults: {refund_to: original}
    scooters_nearby:
      purpose: find shared scooters and bikes that can be unlocked near a position
      wordings:
      - Find something to ride near {pos}[ with at least {min_charge} battery][, {kinds} only].
      - What can I unlock around {pos}[ within {radius_m} metres]?[ Only {kinds}.]
      - The tram's on strike and I'm standing at {pos}. Show me rentable two-wheelers close by[, charged to {min_charge} or more].
      values:
        pos: latlon
        kinds: {several: [[scooter, scooters], [ebike, e-bikes], [cargo_bike, cargo bikes], [moped, mopeds]]}
        min_charge: {between: [30, 90], form: percent}
        radius_m: {between: [100, 1500]}
      defaults: {min_charge: 0.2, radius_m: 400}
    driver_payout_summary:
      purpose: summarise a driver's earnings for one pay week
      wordings:
      - Show the earnings of driver {driver_no} for {iso_week}[, {split_tips}].
      - In {iso_week}, how much did I make? My partner number is {driver_no}.
      - My accountant is missing one statement. It's {iso_week}, for driver {driver_no}. Pull it up[ {split_tips}].
      values:
        driver_no: account
        iso_week: [[2025-W07, week 7 of 2025], [2024-W48, week 48 of 2024], [2025-W31, the 31st week of 2025], [2026-W02, the second week of 2026], [2025-W19, 'wk 19, 2025']]
        split_tips: [[true, with tips shown separately], [false, with tips lumped in]]
      defaults: {split_tips: false, offset: 0, locale: en-US}
takeaway:
  split: train
  questions:
  - What is a ghost kitchen?
  - Why do chips go soggy in the box?
  - Do restaurants make money from delivery apps?
  functions:
    cart_add_dish:
      purpose: add a dish to the open basket at a restaurant
      wordings:
      - Put[ {qty} of] the {item} from {store} in my basket[, no {remove}][, with added {extras}].
      - From {store}, can you add the {item}[, {spice}][, and hold the {remove}]?
      - Still waiting for 2 people to choose, so don't check out yet. Mine's the {item} at {store}[, plus {extras}].[ Make it {spice}.]
      values:
        store: restaurant
        item: [Crispy Chilli Beef, Paneer Tikka Wrap, No. 42 Pho Tai, Quattro Formaggi, The Big Kahuna Burger, Bibimbap]
        qty: {between: [2, 6]}
        remove: {several: [onions, coriander, peanuts, pickles, sesame, mayo]}
        extras: {several: [avocado, fried egg, halloumi, jalapeños, garlic sauce]}
        spice: [[0, not spicy at all], [1, mild], [2, medium hot], [3, as hot as they make it]]
      defaults: {qty: 1, if_unavailable: refund}
    cart_remove_dish:
      purpose: take a dish out of the open basket
      wordings:
      - Take[ {qty} of] the {item} out of my {store} basket.
      - In my {store} cart, could you scrap the {item}?
      - My eyes were bigger than my stomach. Lose the {item} from what I've picked at {store}.
      values:
        store: restaurant
        item: [Crispy Chilli Beef, Garlic Naan, Miso Soup, Kids' Mac & Cheese, Tiramisù, Loaded Fries]
        qty: {between: [1, 3]}
      defaults: {verbose: false, offset: 0}
    cart_checkout:
      purpose: pay for a basket and send it to the kitchen
      wordings:
      - Check out {cart_id} to {dropoff.street}[, {dropoff.unit}], {dropoff.zip}[, with a {tip_rate} tip][, and {contactless}].
      - Can you place basket {cart_id}? Postcode {dropoff.zip}, {dropoff.street}.[ Oh, and {cutlery}.]
      - We're all starving and everyone has finally picked. Pay for {cart_id} and send it to {dropoff.street}, zip {dropoff.zip}.[ They should {contactless}.][ Tip {tip_rate}.]
      values:
        cart_id: [crt_91xk2, crt_a07mm, crt_5qe38, crt_zz410, crt_h6b9d]
        dropoff.street: address
        dropoff.zip: zip
        dropoff.unit: [Flat 3B, Apt 1204, Suite 210, Unit 7]
        contactless: [[true, leave it at the door], [false, hand it to me in person]]
        tip_rate: {between: [5, 25], form: percent}
        cutlery: [[true, throw in some forks], [false, no forks needed]]
      defaults: {contactless: false, tip_rate: 0.0, cutlery: false}
    courier_eta:
      purpose: get the live position and arrival estimate of a food order
      wordings:
      - Track food order {order_no}.
      - 주문 {order_no} 배달이 지금 어디쯤인가요?
      - It said 25 minutes and that was ages ago. Where has my dinner got to? The receipt says {order_no}.
      values:
        order_no: code
      defaults: {share_link: false}
    courier_message:
      purpose: send a chat message to the courier who is carrying an order
      wordings:
      - Tell the rider on {order_no} "{text}".
      - Could you pass '{text}' to whoever's bringing order {order_no}?
      - 'They always get lost in our building. The order is {order_no}. Send them this: "{text}".'
      values:
        order_no: code
        text: ['The buzzer''s broken, please knock loudly', Use the side gate next to the bins, I'm in the lobby in a green coat, 'Please don''t ring, the baby is asleep', 'It''s the third floor, sorry, no lift']
      defaults: {auto_translate: true, verbose: false}
    order_report_missing:
      purpose: claim for things that were paid for but not in the bag
      wordings:
      - Report the {missing} missing from {order_no}[, I'd like {remedy}].
      - Where's the {missing}? Order {order_no} came without.[ Can I have {remedy}?]
      - 'Second time this month! I unpacked {order_no} and there''s no sign of the {missing}.[ Here''s a picture: {photo_url}]'
      values:
        order_no: code
        missing: {several: [spring rolls, large fries, mango lassi, garlic dip, side salad, brownie]}
        remedy: [[credit, credit for next time], [refund, my money back], [redeliver, it sent over now]]
        photo_url: imageurl
      defaults: {remedy: credit, use_cache: true}
    groupOrderOpen:
      purpose: open a shared basket that colleagues can add to through a link until a deadline
      wordings:
      - Start a group order at {restaurant} that closes at {cutoff}[, {perPersonLimit} dollars a head].
      - Can the team have until {cutoff} to pick from {restaurant} on a shared link?[ Tell them {hostPays}.]
      - There are 14 of us in the workshop and I'm not collecting orders on paper. Set up a joint basket for {restaurant}, deadline {cutoff}[, and {hostPays}].
      values:
        restaurant: restaurant
        cutoff: time
        perPersonLimit: {between: [12, 40]}
        hostPays: [[true, it's my treat], [false, everyone pays their own way]]
      defaults: {hostPays: true}
    merchant_item_86:
      purpose: mark dishes as sold out on a restaurant's own delivery menu
      wordings:
      - Mark {dishes} as sold out at location {location_id}[ {until}].
      - Can store {location_id} stop offering {dishes}[ {until}]?
      - The supplier shorted us by 3 crates. We're out of {dishes}, so grey that out[ {until}]. We're site {location_id}.
      values:
        location_id: number
        dishes: {several: [Lamb Biryani, Soup of the Day, Salmon Nigiri, Vegan Pie, Churros, Half Roast Duck]}
        until: [[end_of_day, for the rest of today], [one_hour, for the next hour], [indefinite, until further notice]]
      defaults: {until: end_of_day}
    merchant_pause_orders:
      purpose: stop a restaurant from receiving any new delivery orders for a while
      wordings:
      - Pause orders at location {location_id} for {minutes} minutes[, {cause}].
      - Can we get {minutes} minutes with no new deliveries at store {location_id}[, but {keep_pickup}]?
      - There are 22 tickets on the rail[ and {cause}]. Take site {location_id} offline for {minutes} minutes.
      values:
        location_id: number
        minutes: {between: [10, 120]}
        cause: [[TOO_BUSY, we're swamped], [STAFFING, we're short of cooks], [EQUIPMENT, the fryer has died], [WEATHER, the street is flooded]]
        keep_pickup: [[true, carry on taking collections], [false, halt collections as well]]
      defaults: {keep_pickup: false}
    merchant_menu_markup:
      purpose: raise all delivery prices of a restaurant relative to its dine-in menu
      wordings:
      - Mark up the app prices of location {location_id} by {markup_pct}%[, except {except_sections}].
      - Could delivery cost {markup_pct} percent more than eating in at store {location_id}?
      - The commission is killing our margins. Add {markup_pct}% across the online menu for site {location_id}.[ Leave {except_sections} alone.]
      values:
        location_id: number
        markup_pct: {between: [3.0, 25.0], decimals: 1}
        except_sections: {several: [Drinks, Kids, Meal Deals, Desserts, Sides]}
      defaults: {round_to: none}
payments:
  split: train
  questions:
  - Why do card fees vary so much?
  - How do contactless cards work?
  - Is buy now, pay later a bad idea?
  functions:
    payment_intent_create:
      purpose: charge a customer's saved payment method, or only place a hold on it
      wordings:
      - Charge {customer} {amount_minor} {currency}[, shown as "{statement_descriptor}"][, and {capture}].
      - Can you run {amount_minor} in {currency} on the saved card of {customer}?
      - They rang up and okayed the extra work. Bill the card on file for {amount_minor} {currency}[, and {capture}]. The customer is {customer}.
      values:
        customer: [cus_N4fT8aQz, cus_Pq71LmXe, cus_9sKd02Vb, cus_Ha6yR3wC, cus_Zt5uE8jo]
        amount_minor: [[1999, "19.99"], [4500, "45.00"], [12000, "120.00"], [750, "7.50"], [8925, "89.25"], [25000, "250.00"], [99, "0.99"]]
        currency: [[usd, US dollars], [eur, euros], [gbp, pounds sterling], [cad, Canadian dollars], [chf, Swiss francs]]
        capture: [[true, take the money straight away], [false, only authorise it for now]]
        statement_descriptor: [BLUEFIG CAFE, KITE ANNUAL, NW HARDWARE 22, YOGA LOFT]
      defaults: {capture: true, offset: 0}
    charge_refund:
      purpose: return money from a settled charge to the original payment method
      wordings:
      - Refund[ {amount} of] {charge}[, {reason}].
      - Can the customer get[ {amount} of] their money back on {charge}?
      - This one settled 4 days ago[ and it turns out {reason}]. Send the payment {charge} back.
      values:
        charge: [ch_3PqL8x2eZv, ch_1Hn40TbYk9, ch_7Wd5cRm0Aa, ch_2Kf9UjE6sN, ch_8Bz3oVt1Gq]
        amount: {between: [4.0, 180.0], decimals: 2}
        reason: [[duplicate, we billed them twice], [fraudulent, the card was stolen], [requested_by_customer, they changed their mind]]
      defaults: {refund_application_fee: false}
    authorization_void:
      purpose: release a hold that has not been captured, so that no money moves
      wordings:
      - Release the hold {auth_id}[, {notify_cardholder}].
      - Kan du släppa reservationen {auth_id} på kundens kort?
      - Room 12 was left spotless, so we won't touch the deposit. Let go of {auth_id}.[ Also, {notify_cardholder}.]
      values:
        auth_id: [auth_60ZkP2, auth_b17Qxe, auth_Lm93Tt, auth_04RcvY, auth_Ue8n5D]
        notify_cardholder: [[true, email the guest about it], [false, no need to email the guest]]
      defaults: {notify_cardholder: false}
    Subscription_ChangePlan:
      purpose: move a subscription to another price
      wordings:
      - Switch {subscriptionId} to {plan}[ with {seats} seats][ and {prorate}].
      - Could we put them on {plan}[ for {seats} users]? It's subscription {subscriptionId}.
      - They've been with us 3 years and their needs have changed. {subscriptionId} should be {plan} from now on.[ Please {prorate}.]
      values:
        subscriptionId: [sub_1Ox7Ka, sub_9Tt2Wm, sub_4Ce0Ly, sub_6Rb8Hn, sub_3Vj5Qp]
        plan: [[starter_m, Starter monthly], [starter_y, Starter yearly], [pro_m, Pro monthly], [pro_y, Pro yearly], [ent_y, Enterprise yearly]]
        seats: {between: [2, 250]}
        prorate: [[true, credit the unused time], [false, don't credit the unused time]]
      defaults: {prorate: true, billingAnchor: unchanged, page: 1}
    Subscription_Cancel:
      purpose: end a subscription, now or when the paid period is over
      wordings:
      - Cancel {subscriptionId}[ {atPeriodEnd}].
      - Can you stop {subscriptionId}[ {atPeriodEnd}][ and note "{feedback}"]?
      - I tried offering 2 free months, but they're leaving. End {subscriptionId}.[ They told me '{feedback}'.]
      values:
        subscriptionId: [sub_1Ox7Ka, sub_7Ag1Zd, sub_2Mu6Fs, sub_8Yw4Ej, sub_5Nk9Xc]
        atPeriodEnd: [[true, once the paid time runs out], [false, with immediate effect]]
        feedback: [Too pricey for a team of our size, We've been acquired and must use their tools, Never got round to setting it up, Missing a proper Android app]
      defaults: {atPeriodEnd: true}
    promo_code_create:
      purpose: create a percentage discount code that customers can enter at checkout
      wordings:
      - Create the code {code} for {percent_off}% off[, {first_order_only}][, valid until {redeem_by}].
      - Can shoppers get {percent_off} percent off by typing {code}?[ Limit it to {max_redemptions} uses.]
      - The ad airs on channel 4 tonight and mentions "{code}", which doesn't exist yet! It's meant to give {percent_off}% off[, {first_order_only}].
      values:
        code: [WELCOME-BACK, SPRINGFLING, xmas_vip, PODCAST7X, THANKS-MUM]
        percent_off: {between: [5, 60]}
        max_redemptions: {between: [500, 2000000], form: rounded}
        redeem_by: date
        first_order_only: [[true, for new customers only], [false, for old and new customers alike]]
      defaults: {first_order_only: false, duration: once}
    connect_transfer:
      purpose: move funds between two connected accounts of the platform
      wordings:
      - Move ${amount} from {source_acct} to {dest_acct}[, keeping a {platform_fee} cut].
      - Can {dest_acct} be paid {amount} dollars out of {source_acct}[ under group {transfer_group}]?
      - Quarter-end settlement is due by 5. {source_acct} owes {dest_acct} ${amount}, so shift it across.[ Our commission is {platform_fee}.]
      values:
        source_acct: [acct_1Gx09K, acct_7Lp44D, acct_3Zr81M, acct_5Qw62T, acct_9Hd37B]
        dest_acct: [acct_2Fn58V, acct_8Cs10J, acct_4Ym73R, acct_6Ke29W, acct_0Ut95A]
        amount: {between: [2000, 25000000], form: rounded}
        platform_fee: {between: [0.5, 6.0], decimals: 1, form: percent}
        transfer_group: code
      defaults: {platform_fee: 0.0}
    dispute_submit_evidence:
      purpose: contest a chargeback
      wordings:
      - Fight {dispute_id} with {evidence.files} and the statement "{evidence.statement}"[, and {submit_now}].
      - Can you answer chargeback {dispute_id} by saying '{evidence.statement}' and attaching {evidence.files}?
      - We have 48 hours left on {dispute_id} and I'm not letting it go. Our proof is {evidence.files}[, tracking {evidence.tracking_no}]. Write "{evidence.statement}".
      values:
        dispute_id: [dp_1Mx84c, dp_5Ra20k, dp_9Ej67t, dp_3Wo15b, dp_7Ly93h]
        evidence.statement: [The parcel was signed for by the cardholder on delivery, The customer kept using the service for six weeks afterwards, Our no-refund terms were accepted at checkout, A replacement had already been sent free of charge]
        evidence.files: {several: [pod_signature.png, chat-log.pdf, invoice_8841.pdf, usage_report.csv, terms_v6.pdf]}
        evidence.tracking_no: code
        submit_now: [[true, send it to the bank now], [false, just save it as a draft]]
      defaults: {submit_now: true, offset: 0}
    paylink:
      purpose: create a hosted payment page for a single product
      wordings:
      - Make a payment link for "{label}" at {price}[ {ccy}][, accepting {methods}].
      - Can I get a page where people pay {price}[ {ccy}] for '{label}'?[ It should {collect_shipping}.]
      - I don't have a website, just a group chat. I'm selling "{label}" for {price}[ {ccy}] and need a link to paste there.
      values:
        label: [Saturday Pottery Class (2 hrs), Deposit - Kitchen Refit, Signed First Edition, Club Membership 2026, Dog Walking x10]
        price: {between: [5.0, 950.0], decimals: 2}
        ccy: currency
        methods: {several: [[card, cards], [sepa_debit, SEPA direct debit], [apple_pay, Apple Pay], [ideal, iDEAL], [klarna, Klarna]]}
        collect_shipping: [[true, ask for their postal address], [false, don't ask for an address]]
      defaults: {ccy: USD, collect_shipping: false}
    instalment_plan_custom:
      purpose: split an open invoice into monthly instalments of given sizes
      wordings:
      - Split {invoice} into payments of {amounts}, starting {first_due}[, and {autopay}].
      - From {first_due}, could they pay {amounts} month by month against {invoice}?
      - A good client has hit a rough patch. We agreed on {amounts} for invoice {invoice}, the first on {first_due}. Set that up[ and {autopay}].
      values:
        invoice: code
        amounts: {several: {between: [20.0, 400.0], decimals: 2}}
        first_due: date
        autopay: [[true, collect them automatically], [false, let them pay each by hand]]
      defaults: {autopay: true, grace_days: 5}
helpdesk:
  split: train
  questions:
  - How do you calm down an angry customer?
  - Do people actually like chatbots?
  - What is a good first response time?
  functions:
    ticket_reply_public:
      purpose: send an answer to the customer on a ticket
      wordings:
      - 'Reply to the customer on #{ticket_id} with "{body}"[ Mark it {set_status}.]'
      - Can you answer "{body}" on ticket {ticket_id}[, copying {cc}]?
      - 'The person in {ticket_id} has been waiting 2 days. Write back to them: "{body}"[ Then set it to {set_status}.]'
      values:
        ticket_id: {between: [10000, 999999]}
        body: [Your replacement is on its way and should arrive within three days., 'Could you send us a screenshot of the error?', 'I''ve refunded the duplicate payment, sorry about that!', 'This was fixed in version 6.2, please update and try again.', 'We haven''t heard back, so I''ll close this for now.']
        set_status: [[pending, waiting on the customer], [solved, resolved], [hold, on hold]]
        cc: {several: email}
      defaults: {append_signature: true}
    ticket_note_private:
      purpose: add an internal note to a ticket, which the customer never sees
      wordings:
      - 'Leave an internal note on #{ticket_id}: "{body}"[ Tag {mention}.]'
      - For agents' eyes only, can you put "{body}" on {ticket_id}[ and {pin}]?
      - My shift ends in 10 and someone else will pick up {ticket_id}. Jot down "{body}" where the customer can't see it.
      values:
        ticket_id: {between: [10000, 999999]}
        body: ['Third refund this year, check with a lead before approving.', Looks like the same bug as last week's outage., Customer prefers phone calls after 4., Warehouse confirms that the box left undamaged., 'Do not promise a date, engineering hasn''t committed.']
        mention: {several: username}
        pin: [[true, pin it to the top], [false, don't pin it]]
      defaults: {pin: false}
    ticket_escalate:
      purpose: pass a ticket to a specialist group and restart its response clock
      wordings:
      - Escalate {ticket_id} to {group}[ at {priority} priority][ and {stay_follower}].
      - 'Could {group} take over ticket #{ticket_id}?[ I''d call it {priority} priority.]'
      - I've tried all 5 steps in the playbook and I'm out of ideas. Hand {ticket_id} up to {group}[, but {stay_follower}].
      values:
        ticket_id: {between: [10000, 999999]}
        group: [[t2_tech, second-line tech support], [billing_ops, the billing people], [trust_safety, trust and safety], [legal, our lawyers], [eng_oncall, the on-call engineer]]
        priority: [[P1, critical], [P2, high], [P3, normal], [P4, low]]
        stay_follower: [[true, keep me in the loop], [false, take me off it]]
      defaults: {stay_follower: true}
    ticket_snooze:
      purpose: hide a ticket from the queue until a given moment, or until the customer writes again
      wordings:
      - 'Snooze #{ticket_id} until {wake.date}[ at {wake.time}].'
      - Can {ticket_id} stay out of my view and come back[ at {wake.time}] on {wake.date}?
      - The spare part won't be in before {wake.date}. No point staring at ticket {ticket_id} meanwhile, so park it until then.
      values:
        ticket_id: {between: [10000, 999999]}
        wake.date: date
        wake.time: time
      defaults: {unassign: false}
    tickets_bulk_tag:
      purpose: add tags to several tickets at once, keeping the tags that they have
      wordings:
      - Tag tickets {ids} with {add_tags}[, {run_triggers}].
      - Can you put {add_tags} on {ids}?
      - I'm getting the queue ready for Monday's report. The labels {add_tags} are missing from {ids}. Add them[, {run_triggers}].
      values:
        ids: {several: number}
        add_tags: {several: [outage-0412, vip, refund_pending, ios, feature-request, churn-risk]}
        run_triggers: [[true, let the automations fire], [false, without setting off automations]]
      defaults: {run_triggers: true}
    macro_save:
      purpose: save a canned response that agents can insert with a shortcut
      wordings:
      - Save "{text}" as a macro called {title}[, {shared}][, shortcut {shortcut}].
      - Can I have a canned reply named '{title}' that says "{text}"?
      - 'I type the same line 30 times a day: "{text}" Store it under "{title}"[, {shared}].'
      values:
        title: [Password Reset Steps, Late Delivery Apology, Out of Warranty (polite), Ask for Order Number, Holiday Hours]
        text: [Thanks for your patience while we look into this., Please reply with the number on your receipt., Our team is away until the 2nd and will answer then., 'I''m sorry, that''s not the experience we want you to have.']
        shortcut: [pw, sorry1, oow, ordno, hols]
        shared: [[true, for the whole team], [false, for me alone]]
      defaults: {shared: false}
    SlaPolicy_Upsert:
      purpose: create or replace the service level targets of a customer tier
      wordings:
      - Promise {tier} a first answer within {targets.first_reply_min} and a fix within {targets.resolve_hours}[, {business_hours_only}].
      - Can the SLA for {tier} be {targets.resolve_hours} to solve and {targets.first_reply_min} to respond?[ Warn us at {warn_at} of the time.]
      - Sales went and changed the contracts again. Now {tier} must hear from us in {targets.first_reply_min}, with the case closed in {targets.resolve_hours}. Update the policy[, {business_hours_only}].
      values:
        tier: [[free, free users], [std, standard customers], [biz, business accounts], [ent, enterprise clients]]
        targets.first_reply_min: [[15, a quarter of an hour], [30, half an hour], [60, an hour], [120, two hours], [240, four hours]]
        targets.resolve_hours: [[8, eight hours], [24, a day], [48, two days], [72, three days], [168, a week]]
        business_hours_only: [[true, counting office hours only], [false, counting around the clock]]
        warn_at: {between: [50, 90], form: percent}
      defaults: {business_hours_only: true, warn_at: 0.8}
    csat_summary:
      purpose: report customer satisfaction scores from a day onward
      wordings:
      - Show satisfaction ratings since {since}[ for {agent}][ on {channels}][, {with_comments}].
      - How happy have customers been[ with {agent}] since {since}?
      - I have 1-to-1s all afternoon and need something to go on. Get the survey scores from {since} on[, {with_comments}].
      values:
        since: date
        agent: person
        channels: {several: [email, chat, phone, [whatsapp, WhatsApp], [web_form, the web form]]}
        with_comments: [[true, with what people wrote], [false, numbers only]]
      defaults: {with_comments: false, min_responses: 5, verbose: false}
    kb_suggest:
      purpose: find help centre articles that answer a customer's question
      wordings:
      - Find[ {k}] help articles for "{question}"[ in {article_lang}].
      - Do we have anything in the knowledge base on '{question}'[, {include_internal}]?
      - It's my 2nd day here and I don't know the answer. The customer wrote "{question}". Which article should I send?
      values:
        question: ['Why was I charged twice this month?', can i change the delivery address after ordering, App logs me out every time I close it, 'How do I export all my data?', printer says offline but it's on]
        article_lang: langcode
        k: {between: [2, 10]}
        include_internal: [[true, staff-only pages included], [false, public pages only]]
      defaults: {article_lang: en, k: 3, include_internal: false, verbose: false}
    agent_capacity:
      purpose: set how many conversations the router may give an agent at once
      wordings:
      - Limit {agent_login} to {max_tickets} open tickets[ and {max_chats} chats][, with the skills {skills}].
      - Czy możesz ustawić dla {agent_login} limit {max_tickets} otwartych zgłoszeń?
      - The router is sharing work out unevenly. Give {agent_login} no more than[ {max_chats} live chats and] {max_tickets} tickets at once.
      values:
        agent_login: username
        max_tickets: {between: [11, 40]}
        max_chats: {between: [1, 6]}
        skills: {several: [billing, returns, api, spanish, hardware]}
      defaults: {max_chats: 3}
archaeology:
  split: train
  questions:
  - Should museums give back what empires took?
  - Why do old cities end up underground?
  - Is Indiana Jones anything like a real archaeologist?
  functions:
    site_discovery_record:
      purpose: tell how and by whom an ancient site was discovered
      wordings:
      - Tell me who first came across {site}.
      - How was {site} found?
      - We watched a documentary on {site} but missed the first 10 minutes. Who stumbled on the place?
      values:
        site: [Göbekli Tepe, Skara Brae, Mohenjo-daro, Sutton Hoo, Great Zimbabwe, Çatalhöyük, Lascaux, L'Anse aux Meadows]
      defaults: {lang: en, use_cache: true}
    site_occupation_span:
      purpose: give the period in which an ancient site was inhabited
      wordings:
      - Give me the years that people lived at {site}[, {phases}].
      - When was {site} a living town[, {phases}]?
      - My son is building a model of {site} out of 40 cereal boxes. He has to label it with when it was lived in[, {phases}].
      values:
        site: [Cahokia, Teotihuacan, Ur, Mesa Verde, Tiwanaku, Hattusa, Chan Chan]
        phases: [[true, broken down phase by phase], [false, as one overall span]]
      defaults: {phases: false, locale: en-US}
    calibrateRadiocarbon:
      purpose: convert a radiocarbon age to calendar years
      wordings:
      - Calibrate {bp} ± {sigma} BP[ on the {curve} curve][ at {prob} confidence].
      - With an error of {sigma} years, what real date is a carbon-14 reading of {bp}?[ I want the {prob} range.]
      - The lab finally wrote back about trench 4. They got {bp} BP, give or take {sigma}. What's that on the calendar[, using the {curve} curve]?
      values:
        bp: {between: [900, 24000]}
        sigma: {between: [15, 140]}
        curve: [[intcal20, northern hemisphere], [shcal20, southern hemisphere], [marine20, ocean]]
        prob: {between: [68, 99], form: percent}
      defaults: {curve: intcal20, prob: 0.95}
    finds_register_query:
      purpose: search a register of excavated objects
      wordings:
      - List the[ {period}] objects of {materials} dug up in {area}[, {imgs}].
      - What has {area} turned up in the way of[ {period}] {materials} artefacts?
      - I'm giving a talk to our village society in {area}. Pull up local[ {period}] finds made of {materials}[, {imgs}].
      values:
        materials: {several: [bronze, flint, amber, jet, antler, Samian ware, lapis lazuli]}
        area: region
        period: [[NEO, Neolithic], [BA, Bronze Age], [IA, Iron Age], [EMED, early medieval]]
        imgs: [[true, with photographs], [false, without photographs]]
      defaults: {imgs: false, max_rows: 25, timeout_ms: 5000, output: json}
    hoards_by_size:
      purpose: list buried coin hoards above a given size
      wordings:
      - Show treasure troves of at least {minCoins}[ {metal}] coins from {country}.
      - Has anyone in {country} ever unearthed {minCoins} or more[ {metal}] coins in one spot?
      - I've had my detector for 2 years and found only buttons. Cheer me up with the stashes from {country} that held {minCoins}[ {metal}] coins or more.
      values:
        minCoins: {between: [1000, 60000], form: rounded}
        country: countrycode
        metal: [[AU, gold], [AR, silver], [AE, bronze]]
    Wrecks_Nearby:
      purpose: find recorded shipwrecks around a position
      wordings:
      - Chart the sunken ships within {radius_km} km of latitude {centre.lat}, longitude {centre.lon}[, {protected_only}].
      - What went down near longitude {centre.lon}, latitude {centre.lat}? Look {radius_km} km around[ and no deeper than {max_depth_m} m].
      - Our survey boat can range {radius_km} km from its station. That's at {centre.lat} latitude and {centre.lon} longitude. Which old hulls lie there[ in under {max_depth_m} m of water]?
      values:
        centre.lat: {between: [30.0, 59.0], decimals: 2}
        centre.lon: {between: [-25.0, -10.0], decimals: 2}
        radius_km: {between: [5, 150]}
        max_depth_m: {between: [20, 400]}
        protected_only: [[true, legally protected ones only], [false, protected or not]]
      defaults: {protected_only: false}
    inscription_match:
      purpose: identify an inscription from a fragment of its text
      wordings:
      - Trace the stone that reads "{fragment}"[, and {fuzzy}].
      - '"{fragment}" - which monument is that carved on?'
      - I copied some words off a slab on holiday and lost the guidebook. They were '{fragment}'. Work out where they're from[, and {fuzzy}].
      values:
        fragment: [Dis Manibus sacrum, Senatus Populusque Romanus divo Tito, 'Hic situs est, sit tibi terra levis', Deae Suli Minervae votum solvit, M. Agrippa L. f. cos. tertium fecit, Cave canem]
        fuzzy: [[true, allow for misread letters], [false, take exact matches only]]
      defaults: {fuzzy: false, verbose: false}
    tomb_contents:
      purpose: list grave goods
      wordings:
      - Itemise what was buried with {burial}[, just the {kinds}].
      - What did they find in the grave of {burial}?[ I only care about {kinds}.]
      - Year 5 are doing burials this term. I need to know what {burial} took to the afterlife[ in the way of {kinds}].
      values:
        burial: [Tutankhamun, Lady Fu Hao, Lord of Sipán, Queen Puabi, Pakal the Great, Philip II of Macedon]
        kinds: {several: [weapons, jewellery, pottery, textiles, chariots, food]}
      defaults: {output: json}
    stratum_dates_at_depth:
      purpose: report the age of the layers at given depths of a published trench
      wordings:
      - Date the layers at {depths_m} metres in trench {trench_ref}.
      - In cut {trench_ref}, how old is the soil {depths_m} m down?
      - I'm writing up last summer's dig. We bagged samples at {depths_m} m, all from {trench_ref}. What periods do they belong to?
      values:
        trench_ref: code
        depths_m: {several: {between: [0.2, 6.5], decimals: 1}}
      defaults: {datum: surface, output: json}
royalty:
  split: train
  questions:
  - Is monarchy outdated?
  - Why do people curtsy?
  - Would you enjoy being a prince?
  functions:
    monarch_predecessor:
      purpose: name the ruler who came before a monarch
      wordings:
      - Name whoever held the throne[ {steps} reigns] before {monarch}.
      - Who wore the crown[ {steps} reigns] earlier than {monarch}?
      - I've one clue left in the crossword. It wants the sovereign[ {steps} reigns] prior to {monarch}.
      values:
        monarch: [Queen Victoria, Louis XIV, Catherine the Great, Emperor Meiji, Haile Selassie, Suleiman the Magnificent, Margrethe II]
        steps: {between: [2, 5]}
      defaults: {steps: 1}
    monarch_successor:
      purpose: name the ruler who came after a monarch
      wordings:
      - Name whoever held the throne[ {steps} reigns] after {monarch}.
      - Who took over[ {steps} reigns] after {monarch}?
      - The series ended with the death of {monarch} and there's no season 3. Who was in charge[ {steps} reigns] later?
      values:
        monarch: [Henry VIII, Charlemagne, Akbar, Isabella I of Castile, Kamehameha I, Peter the Great, Gustav II Adolf]
        steps: {between: [2, 5]}
      defaults: {steps: 1}
    royalKinship:
      purpose: work out how one royal is related to another
      wordings:
      - Spell out what {subject} is to {relativeTo}[, and {viaMarriage}].
      - From the point of view of {relativeTo}, what sort of relative is {subject}?
      - My nan says that they're all cousins. Settle what relation {subject} is to {relativeTo}[, and {viaMarriage}].
      values:
        subject: [Elizabeth II, Kaiser Wilhelm II, Harald V, Felipe VI, Carl XVI Gustaf]
        relativeTo: [Tsar Nicholas II, George III, Christian IX, Queen Victoria, Edward VII]
        viaMarriage: [[true, count ties by marriage too], [false, count blood ties only]]
      defaults: {viaMarriage: false, offset: 0}
    succession_line:
      purpose: list the heirs to a throne in order
      wordings:
      - List the[ first {top}] people in line for the crown of {realm}[ as things stood on {as_at}].
      - Who stands to inherit the throne in {realm}[, {show_ages}]?
      - We have a sweepstake at work about the royals of {realm}. Give me the pecking order of heirs[, {top} deep][, {show_ages}].
      values:
        realm: [[GB, Britain], [SE, Sweden], [JP, Japan], [ES, Spain], [NL, the Netherlands], ['NO', Norway], [MA, Morocco]]
        top: {between: [3, 25]}
        as_at: date
        show_ages: [[true, with how old each is], [false, with no ages]]
      defaults: {top: 10, show_ages: false}
    get_consorts:
      purpose: list a sovereign's spouses
      wordings:
      - Run through the marriages of {sovereign}[, {with_issue}].
      - Who did {sovereign} marry?
      - The tour guide rattled them off far too fast. Tell me everyone {sovereign} was wed to[, {with_issue}].
      values:
        sovereign: [Henry VIII, Ivan the Terrible, Philip II of Spain, 'Mary, Queen of Scots', Shah Jahan, Napoleon I]
        with_issue: [[true, and name the children too], [false, and leave out the children]]
      defaults: {with_issue: false}
    dynasty_tree:
      purpose: draw the family tree of a ruling house
      wordings:
      - Chart {generations} generations of the {house} family[ through the {line} line].
      - What does the {house} pedigree look like[ on the {line} side] over {generations} generations?
      - I keep muddling the names in this novel. A diagram going down {generations} generations would help. It's the House of {house}.
      values:
        house: [Habsburg, Tudor, Romanov, Bourbon, Plantagenet, Hohenzollern, Braganza]
        generations: {between: [2, 9]}
        line: [[agnatic, male], [enatic, female]]
      defaults: {line: all, layout: vertical, dates: true}
    peerage_holder:
      purpose: say who held a numbered noble title
      wordings:
      - Identify the {ordinal} {title}.
      - Who was the {ordinal} {title}?
      - There's a portrait on the stairs of our hotel. The plate only says {title}, the {ordinal} one. What was his name?
      values:
        title: [Duke of Norfolk, Earl of Sandwich, Marquess of Bute, Duke of Buccleuch, Earl of Shrewsbury, Viscount Falkland]
        ordinal: [[1, first], [2, second], [3, third], [4, fourth], [5, fifth], [7, seventh]]
      defaults: {use_cache: true}
    regalia_info:
      purpose: describe pieces of royal regalia
      wordings:
      - Brief me on the {pieces}[, particularly the {aspect}].
      - What is there to know about the[ {aspect} of the] {pieces}?
      - I make replicas for a living. A client is asking about the {pieces}, and I need the facts[ on the {aspect}].
      values:
        pieces: {several: [St Edward's Crown, Holy Crown of Hungary, Sovereign's Orb, Stone of Scone, Iron Crown of Lombardy, Monomakh's Cap]}
        aspect: [[gems, jewels], [provenance, past owners], [ceremonial_use, role at coronations]]
      defaults: {aspect: overview, output: json}
    longest_reigns:
      purpose: rank reigns by length
      wordings:
      - Rank the[ {sex}] monarchs[ in {continent}] who lasted at least {min_years}.
      - Which[ {sex}] sovereigns stayed on the throne for {min_years} or more[ in {continent}]?
      - I'm setting a quiz round on staying power.[ Keep to {continent}.] I need rulers who managed {min_years} at the least.
      values:
        min_years: [[10, a decade], [25, a quarter of a century], [50, half a century], [20, two decades], [60, six decades]]
        continent: [Europe, Asia, Africa, Oceania]
        sex: [[F, female], [M, male]]
      defaults: {count_regency: true}
warfare:
  split: train
  questions:
  - Can a war ever be just?
  - Why do soldiers salute?
  - Will there always be wars?
  functions:
    war_causes:
      purpose: explain why a war began
      wordings:
      - Lay out what led to the {conflict}.
      - Why did the {conflict} break out?
      - My essay is due at 9 tomorrow. I still don't get what sparked the {conflict}.
      values:
        conflict: [Crimean War, War of the Spanish Succession, Boshin War, Peloponnesian War, Chaco War, Thirty Years' War]
      defaults: {use_cache: true}
    war_aftermath:
      purpose: explain what a war changed
      wordings:
      - Lay out the consequences of the {conflict}[ over the following {horizon_years}].
      - What came of the {conflict}[ in the {horizon_years} that followed]?
      - The textbook stops dead when the {conflict} ends. Tell me how the world was different[ for the next {horizon_years}].
      values:
        conflict: [Franco-Prussian War, Russo-Japanese War, Second Punic War, War of 1812, Seven Years' War, First Opium War]
        horizon_years: [[10, decade], [100, century], [50, half century], [20, two decades]]
      defaults: {offset: 0}
    CasualtyFigures:
      purpose: get the human losses of a war
      wordings:
      - Give the[ {estimate}] figure for those {measure} in the {war}[, {civilians}].
      - In the {war}, how many were {measure}[, {civilians}]?
      - I'm drafting a remembrance speech on the {war}. I'd like to cite the number {measure}.[ Use the {estimate} estimate.]
      values:
        war: [Korean War, Spanish Civil War, Vietnam War, Taiping Rebellion, Iran-Iraq War, Winter War]
        measure: [[KIA, killed in action], [WIA, wounded], [MIA, missing], [POW, taken prisoner]]
        civilians: [[true, counting civilians as well], [false, counting troops only]]
        estimate: [[low, lowest], [high, highest]]
      defaults: {civilians: false, estimate: median}
    siege_lookup:
      purpose: look up a siege by its place and year
      wordings:
      - Dig up the siege of {town} from around {approx_year}[, {map}].
      - Around {approx_year}, who had {town} surrounded, and did it hold out?
      - A family legend has an ancestor starving behind the walls of {town} in about {approx_year}. Tell me about that blockade[, {map}].
      values:
        town: [Vienna, Constantinople, Antwerp, Gibraltar, Belgrade, Rhodes, La Rochelle]
        approx_year: {between: [1400, 1830]}
        map: [[true, and show me a plan of the lines], [false, and skip the map]]
      defaults: {map: false}
    invasions_between:
      purpose: list the times that one country invaded another
      wordings:
      - List each time {aggressor} marched into {target}[ after {since}][ up to {until}].
      - How often has {target} been invaded by {aggressor}[ since {since}]?
      - My father-in-law claims that {target} was forever being overrun. He blames {aggressor}. What does the record show[ before {until}]?
      values:
        aggressor: [France, Sweden, Spain, Prussia, Austria, Denmark]
        target: [Russia, Poland, Italy, Portugal, Norway, Saxony]
        since: {between: [1200, 1800]}
        until: {between: [1850, 1950]}
    unit_war_diary:
      purpose: fetch a regiment's diary for a day
      wordings:
      - Get the log of the {unit.battalion} Battalion, {unit.name} for {day}[ {scan}].
      - On {day}, what were the {unit.name} doing? I mean the {unit.battalion} battalion.
      - Great-grandad served in the {unit.battalion} {unit.name}. His last letter is dated {day}. I'd love to see that day's entry[ {scan}].
      values:
        unit.name: [Royal Welch Fusiliers, Black Watch, Sherwood Foresters, Connaught Rangers, King's Own Scottish Borderers]
        unit.battalion: [[1, 1st], [2, 2nd], [4, 4th], [6, 6th], [10, 10th]]
        day: [['1916-07-01', 1 July 1916], ['1914-12-25', Christmas Day 1914], ['1917-04-09', 'April 9th, 1917'], ['1918-03-21', 21 March 1918], ['1915-09-25', the 25th of September 1915]]
        scan: [[true, as the handwritten page], [false, as a typed transcript]]
      defaults: {scan: false}
    warship_fate:
      purpose: say what became of a warship
      wordings:
      - Tell me how {vessel} met her end.
      - Whatever happened to {vessel}?
      - I've just glued the last of 600 parts on my model of {vessel}. Did the real one survive?
      values:
        vessel: [HMS Hood, USS Indianapolis, Admiral Graf Spee, Yamato, Vasa, HMAS Sydney, Potemkin]
    gallantry_awards:
      purpose: search the recipients of military decorations
      wordings:
      - Search the {medals} rolls for anyone[ in the {service}] called {surname}[ {posthumous}].
      - Is there a {surname}[ {posthumous}] among the winners of the {medals}?
      - We found a box of ribbons in the loft. The family name is {surname}[, and he was in the {service}]. Check the lists for the {medals}.
      values:
        medals: {several: [[VC, Victoria Cross], [MC, Military Cross], [DFC, Distinguished Flying Cross], [GC, George Cross], [DSO, Distinguished Service Order]]}
        surname: last
        service: [army, navy, [air_force, air force]]
        posthumous: [[true, who was honoured after death], [false, who lived to receive it]]
      defaults: {offset: 0}
    wars_by_scale:
      purpose: find wars by the size of the armies raised
      wordings:
      - List {century}-century conflicts that put over {troops_min} men under arms[, {civil}].
      - Did any war call up more than {troops_min} soldiers in the {century} century?
      - I'm designing a strategy game set in the {century} century. I want real struggles with upwards of {troops_min} combatants[, {civil}].
      values:
        troops_min: {between: [200000, 20000000], form: rounded}
        century: [[17, seventeenth], [18, eighteenth], [19, nineteenth], [20, twentieth], [16, sixteenth]]
        civil: [[true, civil wars only], [false, leaving out civil wars]]
      defaults: {verbose: false}
inventions:
  split: train
  questions:
  - Is necessity really the mother of invention?
  - What would you like someone to invent?
  - Are we running out of new ideas?
  functions:
    first_prototype:
      purpose: describe the earliest working model of a device
      wordings:
      - Describe the very first {device} that worked.
      - What was the original experimental {device} like?
      - We're recreating old lab benches for an exhibit. I need details of the {device} as it was first rigged up.
      values:
        device: [television, ballpoint pen, microwave oven, helicopter, digital camera, pacemaker, dishwasher]
      defaults: {locale: en-US, timeout_ms: 5000}
    first_retail_model:
      purpose: describe the earliest version of a device that was sold to the public
      wordings:
      - Tell me the first {device} to reach the shops[ in {market}][, {incl_price}].
      - Which {device} could people[ in {market}] buy first?
      - Grandpa swears he owned the first {device} ever on sale[ in {market}]. Find out which that was[, {incl_price}].
      values:
        device: [pocket calculator, mobile phone, vacuum cleaner, typewriter, video recorder, electric toaster]
        market: country
        incl_price: [[true, and what it cost], [false, never mind the price]]
      defaults: {incl_price: false}
    tech_adoption_year:
      purpose: find when a technology reached a share of households
      wordings:
      - Find the year that {share} of homes in {nation} had {tech}.
      - In {nation}, when did {tech} get to {share} of families?
      - My slide says that {tech} spread quickly in {nation}. I need the date it crossed {share} to back that up.
      values:
        tech: [radio, colour television, broadband, refrigerators, landline telephones, air conditioning]
        share: {between: [10, 90], form: percent}
        nation: country
    inventorPortfolio:
      purpose: list what a person invented
      wordings:
      - List the things that {who} came up with[ in {fields}][, {flops}].
      - What do we owe to {who}[ in {fields}]?
      - My daughter drew {who} out of the hat for a class project. What creations should she cover[, {flops}]?
      values:
        who: [Hedy Lamarr, Garrett Morgan, Ismail al-Jazari, Stephanie Kwolek, Ányos Jedlik, Granville T. Woods]
        fields: {several: [communications, safety, materials, transport, mechanics]}
        flops: [[true, including the failures], [false, successes only]]
      defaults: {flops: false, sort: date}
    how_it_works:
      purpose: explain the mechanism of a machine
      wordings:
      - Walk me through the workings of the {machine}[ as if I were {audience}][, {diagram}].
      - What goes on inside the {machine}?[ Pitch it for {audience}.]
      - I saw the {machine} at a museum and the sign was useless. Explain what makes it go[, {diagram}].
      values:
        machine: [Jacquard loom, Stirling engine, cotton gin, Enigma machine, Archimedes screw, marine chronometer]
        audience: [[child, a seven-year-old], [student, an undergraduate], [expert, a professional engineer]]
        diagram: [[true, with a drawing], [false, in words alone]]
      defaults: {audience: adult, diagram: false}
    enabling_chain:
      purpose: trace the chain of inventions that leads from one to another
      wordings:
      - Connect the {origin} to the {outcome}[ in at most {max_links} steps].
      - How does the {outcome} descend from the {origin}?
      - My podcast episode ends with the {outcome}. It opens on the {origin}. Fill in the breakthroughs between[, no more than {max_links}].
      values:
        origin: [steam engine, telegraph, printing press, glass lens, voltaic pile, vacuum tube]
        outcome: [smartphone, jet airliner, MRI scanner, internet, space telescope]
        max_links: {between: [3, 12]}
      defaults: {max_links: 8}
    priority_dispute:
      purpose: summarise rival claims to an invention
      wordings:
      - Sum up the feud over credit for the {thing}[, covering {claimants}].
      - Who fought over having thought of the {thing} first?[ Is there a case for {claimants}?]
      - I hear that the schoolbook story of the {thing} is contested. Give me the competing sides[, and don't skip {claimants}].
      values:
        thing: [telephone, radio, light bulb, aeroplane, laser, integrated circuit]
        claimants: {several: [Antonio Meucci, Elisha Gray, Joseph Swan, Alberto Santos-Dumont, Gordon Gould, Oliver Lodge]}
    gear_train_lookup:
      purpose: identify a historic mechanism from the sizes of its wheels
      wordings:
      - Identify an old device with[ {made_of}] cogs of {diameters_mm} mm[, allowing {wear_pct}% for wear].
      - Which antique machine had gears measuring {diameters_mm} mm across?
      - I got a box of[ {made_of}] clockwork at a flea market for 15 euros. The wheels are {diameters_mm} mm.[ Rust has eaten about {wear_pct} percent.] What was it?
      values:
        diameters_mm: {several: {between: [8.0, 140.0], decimals: 1}}
        wear_pct: {between: [1, 12]}
        made_of: [brass, bronze, wood, cast iron]
      defaults: {wear_pct: 0}
    innovation_prizes:
      purpose: search historic prizes that were offered for inventions
      wordings:
      - Find[ {sector}] challenge prizes of {purse_min} {cur} or more[ {claimed}].
      - In {cur}, has a bounty of at least {purse_min} ever been put up for a breakthrough[ in {sector}]?
      - Our foundation may launch a contest. Show me precedents worth {purse_min} {cur} and up[ {claimed}].
      values:
        purse_min: {between: [10000, 10000000], form: rounded}
        cur: currency
        sector: [aviation, navigation, medicine, spaceflight, energy]
        claimed: [[true, that somebody won], [false, that nobody ever won]]
      defaults: {offset: 0}
mythology:
  split: train
  questions:
  - Why do people tell myths?
  - Did the ancients take their stories literally?
  - Are superheroes modern gods?
  functions:
    deity_parents:
      purpose: name a god's parents
      wordings:
      - Name the mother and father of {deity}.
      - Who was {deity} born to?
      - We're stuck on question 12 of the pub quiz. Whose child is {deity}?
      values:
        deity: [Athena, Horus, Thor, Ganesha, Persephone, Amaterasu, Huitzilopochtli]
    deity_children:
      purpose: name a god's offspring
      wordings:
      - List the sons and daughters of {deity}[, {mortals}].
      - What kids did {deity} have[, {mortals}]?
      - Our cat is called {deity} and there's a litter on the way. I want the mythical brood for names[, {mortals}].
      values:
        deity: [Zeus, Loki, Poseidon, Odin, Ra, Izanagi, Aphrodite]
        mortals: [[true, demigods included], [false, immortals only]]
      defaults: {mortals: true}
    pantheon_equivalent:
      purpose: find a god's counterpart in another mythology
      wordings:
      - Match {name} to a god of {into}.
      - Who filled the role of {name} for {into}?
      - My novel moves its setting to the world of {into}. One character was based on {name}. Who should replace that one?
      values:
        name: [Hermes, Ares, Demeter, Hades, Artemis, Hephaestus]
        into: [[roman, the Romans], [norse, the Vikings], [egyptian, the Egyptians], [etruscan, the Etruscans], [vedic, ancient India]]
    bestiary_search:
      purpose: find legendary creatures by their features
      wordings:
      - Find[ {culture}] monsters with {traits}[ that live {habitat}].
      - Which fabled beast has {traits}[ and is {hostile}]?
      - I run a tabletop campaign on Thursdays. I need something from[ {culture}] legend that has {traits}[, dwells {habitat}][ and is {hostile}].
      values:
        traits: {several: [wings, many heads, a serpent's tail, horns, one eye, fiery breath, a lion's body]}
        culture: [Japanese, Slavic, Celtic, Persian, Aztec]
        habitat: [[aquatic, in water], [sylvan, in forests], [subterranean, underground], [montane, up mountains]]
        hostile: [[true, dangerous to people], [false, friendly to people]]
      defaults: {"n": 10}
    retell_myth:
      purpose: retell a myth
      wordings:
      - Tell me "{tale}"[ in {words} words][, and {kid_safe}].
      - How does the story '{tale}' go?
      - It's nearly bedtime and the book is at Grandma's. Give me {tale}[, about {words} words][, and {kid_safe}].
      values:
        tale: [Orpheus and Eurydice, The Descent of Inanna, Māui and the Sun, The Theft of Thor's Hammer, Anansi and the Box of Stories, The Churning of the Ocean of Milk]
        words: {between: [100, 1500], form: rounded}
        kid_safe: [[true, leave out the gory bits], [false, keep the gory bits]]
      defaults: {words: 400, kid_safe: false, tense: past}
    god_of:
      purpose: find the gods who preside over given things
      wordings:
      - Name the {tradition} divinity in charge of {spheres}.
      - Who looks after {spheres} in {tradition} myth?
      - We're naming meeting rooms after {tradition} gods. Next I need whoever rules {spheres}.
      values:
        spheres: {several: [thunder, wine, the sea, childbirth, harvest, trickery, the moon, smithing]}
        tradition: [Greek, Norse, Yoruba, Sumerian, Shinto, Inca, Finnish]
    MotifIndex_Find:
      purpose: classify a folk tale from a line of its plot
      wordings:
      - Get the tale type for "{plot}"[, and {variants}].
      - Which family of folk stories does "{plot}" belong to[, at a match of {min_similarity} or better]?
      - 'My aunt used to tell one that went like this: "{plot}". See how folklorists file it[, and {variants}].'
      values:
        plot: [A girl loses a shoe and a prince searches for its owner, A man builds a boat to survive a great flood, An animal steals fire and gives it to people, A wife is forbidden to open one door, Two children are left in the forest by their parents]
        min_similarity: {between: [50, 95], form: percent}
        variants: [[true, list versions from other lands too], [false, give just the type]]
      defaults: {min_similarity: 0.6, variants: false, offset: 0}
    afterlife_realm:
      purpose: describe a mythical otherworld
      wordings:
      - Tell me about {realm}[, mainly {focus}].
      - What sort of place is {realm}?[ I wonder {focus}.]
      - A band I like has an album called {realm}. Explain the legend of the place[, especially {focus}].
      values:
        realm: [Valhalla, Duat, Xibalba, Tír na nÓg, Yomi, Elysium, Mictlān]
        focus: [[entry, who gets in], [ruler, who runs it], [geography, how it is laid out]]
      defaults: {page: 1}
religions:
  split: train
  questions:
  - Can a person be spiritual without being religious?
  - Why do people pray?
  - Is it rude to ask about someone's faith?
  functions:
    scripture_passage:
      purpose: fetch verses of the Bible
      wordings:
      - Read me {ref.book} {ref.chapter}:{ref.verse}[ in the {version} version].
      - What does verse {ref.verse} of chapter {ref.chapter} of {ref.book} say[ in the {version} Bible]?
      - I'm doing a reading on Sunday. It starts in {ref.book}, chapter {ref.chapter}, at verse {ref.verse}. Get me that line[ from the {version} text].
      values:
        ref.book: [Genesis, Isaiah, Luke, Proverbs, 1 Corinthians, Ecclesiastes]
        ref.chapter: {between: [1, 12]}
        ref.verse: {between: [1, 14]}
        version: [[KJV, King James], [NIV, New International], [DRA, Douay-Rheims], [ESV, English Standard]]
      defaults: {version: NRSV}
    scripture_locate:
      purpose: find where a saying appears in sacred texts
      wordings:
      - Get me chapter and verse for "{saying}"[, looking in the {corpora}].
      - Where in holy writ does it say "{saying}"?
      - My mother had '{saying}' stitched on a cushion. Track down the passage[ in the {corpora}].
      values:
        saying: ['Blessed are the meek, for they shall inherit the earth', Hatred is never appeased by hatred, There is no compulsion in religion, To every thing there is a season, The journey of a thousand miles begins with a single step]
        corpora: {several: [Bible, Quran, Dhammapada, Tao Te Ching, Bhagavad Gita]}
    feast_date:
      purpose: give the date of a religious festival in a year
      wordings:
      - Look up the day of {feast} in {yr}[ in {locality}].
      - In {yr}, when does {feast} fall?
      - I'm putting together a calendar for {yr}[ for our {locality} office]. I'm missing {feast}.
      values:
        feast: [Diwali, Eid al-Fitr, Passover, Vesak, Orthodox Easter, Yom Kippur, Vaisakhi]
        yr: {between: [1950, 2045]}
        locality: country
      defaults: {use_cache: true}
    feast_customs:
      purpose: describe how a religious festival is celebrated
      wordings:
      - Describe what people[ in {locality}] do for {feast}[, {foods}].
      - How is {feast} marked[ in {locality}]?
      - The neighbours have invited us round for {feast}. Tell me what goes on[, {foods}].
      values:
        feast: [Holi, Purim, Eid al-Adha, Obon, Epiphany, Nowruz]
        locality: country
        foods: [[true, and what gets eaten], [false, leaving the food aside]]
      defaults: {foods: false}
    adherentShare:
      purpose: find countries where a faith exceeds a share of the population
      wordings:
      - List nations where over {pct}% follow {faith}[, among those with {minPopulation} people or more].
      - Where does {faith} claim more than {pct} percent of people?
      - I'm shading a world map. The cut-off is {pct}% and this sheet is for {faith}.[ Skip any state below {minPopulation} inhabitants.]
      values:
        faith: [Buddhism, Islam, Catholicism, Hinduism, Lutheranism, Eastern Orthodoxy]
        pct: {between: [5, 90]}
        minPopulation: {between: [500000, 90000000], form: rounded}
    dietary_law_check:
      purpose: say whether foods are allowed under a religion's rules
      wordings:
      - Check whether {code} may eat {foods}[, {cite}].
      - Can I serve {foods} to {code}?
      - We have 14 coming on Saturday, and some are {code}. The recipe calls for {foods}. Tell me if that's a problem[, {cite}].
      values:
        foods: {several: [shrimp, gelatin, onions, beef, vanilla extract, rabbit, honey]}
        code: [[kashrut, observant Jews], [halal, observant Muslims], [jain, Jains], [ital, Rastafarians]]
        cite: [[true, and quote the rule behind it], [false, and spare me the sources]]
      defaults: {cite: false}
    to_sacred_calendar:
      purpose: express a civil date in a religious calendar
      wordings:
      - Put {gregorian}[, {after_sunset},] into the {calendar} calendar.
      - By {calendar} reckoning, what day is {gregorian}?
      - The ceremony is dated {gregorian}[, {after_sunset}]. The certificate needs the {calendar} date as well.
      values:
        gregorian: date
        calendar: [[hijri, Islamic], [hebrew, Jewish], [coptic, Coptic], [badi, Baháʼí]]
        after_sunset: [[true, after dark], [false, in the daytime]]
      defaults: {after_sunset: false}
    denomination_diff:
      purpose: contrast two branches of a religion
      wordings:
      - Set {branch1} against {branch2}[ on {issues}][, {table}].
      - Where do {branch1} part ways with {branch2}[ over {issues}]?
      - My family are {branch1} and hers are {branch2}. Show me where they disagree[ about {issues}][, {table}].
      values:
        branch1: [Lutherans, Methodists, Quakers, Anglicans, Mennonites]
        branch2: [Baptists, Catholics, Presbyterians, Copts, Pentecostals]
        issues: {several: [baptism, clergy, communion, marriage, salvation]}
        table: [[true, as a table], [false, in prose]]
      defaults: {table: false}
philosophy:
  split: train
  questions:
  - Is a hot dog a sandwich?
  - Is a philosophy degree worth the money?
  - What do you think makes a life good?
  functions:
    thinker_position:
      purpose: state a philosopher's view of a subject
      wordings:
      - Sum up {thinker} on {on}[, {quotes}].
      - When it comes to {on}, what did {thinker} believe?
      - Our reading group has reached {on}. I volunteered to present what {thinker} held, so give me that[ {quotes}].
      values:
        thinker: [Spinoza, Simone de Beauvoir, Mencius, David Hume, Ibn Rushd, Hannah Arendt, Kierkegaard]
        'on': [free will, death, friendship, private property, beauty, the existence of God]
        quotes: [[true, with quotations], [false, in paraphrase only]]
      defaults: {quotes: false, output: json}
    influenced_by:
      purpose: list the thinkers who shaped a philosopher
      wordings:
      - List the people {philosopher} drew on[, going back {hops} degrees].
      - Where did {philosopher} get those ideas from?
      - I found {philosopher} impenetrable. Which forerunners should I have read first?
      values:
        philosopher: [Nietzsche, Karl Marx, Thomas Aquinas, Wittgenstein, Iris Murdoch, Frantz Fanon]
        hops: {between: [2, 4]}
      defaults: {hops: 1}
    influence_on:
      purpose: list the thinkers whom a philosopher shaped
      wordings:
      - List the people who drew on {philosopher}[, born before {before_year}].
      - Who followed in the footsteps of {philosopher}?
      - I've finished all of {philosopher} at last. Which intellectual heirs[ born before {before_year}] carry it on?
      values:
        philosopher: [Kant, Plotinus, Hegel, Confucius, Mary Wollstonecraft, Schopenhauer]
        before_year: {between: [1850, 2000]}
    fallacy_id:
      purpose: name the fallacy in an argument
      wordings:
      - Diagnose the bad reasoning in "{argument}"[, and {latin}].
      - '"{argument}" - what''s that mistake called?'
      - 'My uncle came out with this over lunch: "{argument}". Put a label on the error[, and {latin}].'
      values:
        argument: ['Everyone I know buys it, so it must be good', 'You can''t prove ghosts don''t exist, so they do', 'If we allow this, soon nothing will be banned', 'He failed maths, so his view on tax is wrong', 'I wore red socks and we won, so the socks work']
        latin: [[true, give the Latin name too], [false, stick to plain English]]
      defaults: {latin: false, locale: en-US}
    thoughtExperiment:
      purpose: describe a thought experiment
      wordings:
      - Explain the {title}[ along with {objections} of the objections].
      - What's the {title} all about?
      - Someone brought up the {title} and I just nodded. Fill me in[, and add {objections} of the standard rebuttals].
      values:
        title: [Chinese Room, Ship of Theseus, Experience Machine, Veil of Ignorance, Mary's Room, Ring of Gyges]
        objections: {between: [1, 5]}
      defaults: {objections: 0, readingLevel: general, page: 1}
    syllogism_valid:
      purpose: test a syllogism for validity
      wordings:
      - Check the logic of "{major}", "{minor}", therefore "{conclusion}".
      - Does "{conclusion}" follow from the major premise "{major}" and the minor "{minor}"?
      - Exercise 6 has me beaten. The minor is '{minor}', the major is '{major}', and it ends with '{conclusion}'. Is the form sound?
      values:
        major: [All mammals are warm-blooded, No reptiles have fur, Some pets are birds, All cats are animals]
        minor: [All whales are mammals, Some pets are reptiles, All snakes are reptiles, No dogs are cats]
        conclusion: [All whales are warm-blooded, Some pets have no fur, No snakes have fur, No dogs are animals]
      defaults: {existential_import: false, page: 1}
    school_tenets:
      purpose: outline the doctrines of philosophical schools
      wordings:
      - Give me the core ideas of {schools}[ about {branch}].
      - What do followers of {schools} teach[ about {branch}]?
      - The exam is in 2 days and I missed the lecture on {schools}. I need the main claims[ on {branch}].
      values:
        schools: {several: [Stoicism, Mohism, pragmatism, logical positivism, Epicureanism, Advaita Vedanta, phenomenology]}
        branch: [[ethics, how to live], [epistemology, what we can know], [metaphysics, what exists]]
      defaults: {timeout_ms: 5000}
    maxim_attribution:
      purpose: check who really said a philosophical maxim
      wordings:
      - Source the line "{maxim}"[, supposedly by {credited_to}].
      - Who said "{maxim}"?[ Was it {credited_to}?]
      - I'm about to get '{maxim}' as a tattoo.[ The internet says it's {credited_to}.] Make sure whose words they are.
      values:
        maxim: [The unexamined life is not worth living, Hell is other people, 'Man is born free, and everywhere he is in chains', We are what we repeatedly do, 'Whereof one cannot speak, thereof one must be silent']
        credited_to: [Aristotle, Socrates, Voltaire, Sartre, Rousseau]
elections:
  split: train
  questions:
  - Should voting be compulsory?
  - Why do politicians kiss babies?
  - Does one vote matter?
  functions:
    voter_turnout:
      purpose: get the share of the electorate that voted
      wordings:
      - Give me the participation rate[ of {ageBand}] at the {year} polls in {country}.
      - How many[ {ageBand}] in {country} bothered to vote in {year}?
      - People say nobody showed up in {year}. Check what proportion[ of {ageBand}] cast a ballot in {country}.
      values:
        country: country
        year: {between: [1960, 2024]}
        ageBand: [['18_24', under-25s], ['25_64', working-age adults], [65_plus, pensioners]]
      defaults: {basis: registered}
    spoiled_ballots:
      purpose: get the number of invalid votes in an election
      wordings:
      - Count the rejected papers in {country} in {year}[, {blank_separately}].
      - In {year}, how many votes were thrown out in {country}?
      - I'm studying protest voting in {country}. I need the void ballots for {year}[, {blank_separately}].
      values:
        country: country
        year: {between: [1960, 2024]}
        blank_separately: [[true, with blank papers counted apart], [false, all lumped together]]
      defaults: {blank_separately: false}
    seats_apportion:
      purpose: share out seats from parties' vote percentages
      wordings:
      - Divide {seats} seats among parties on {vote_pcts} percent[ by {formula}][ with a {threshold_pct}% hurdle].
      - If the lists poll {vote_pcts} percent, who gets what in a chamber of {seats}[ under {formula}]?
      - Our assembly has {seats} members[ and a {threshold_pct}% bar to entry]. The exit poll reads {vote_pcts}. Turn that into places.
      values:
        vote_pcts: {several: {between: [4.0, 14.0], decimals: 1}}
        seats: {between: [12, 300]}
        formula: [[dhondt, D'Hondt], [sainte_lague, Sainte-Laguë], [hare, largest remainder]]
        threshold_pct: {between: [2, 5]}
      defaults: {formula: dhondt, threshold_pct: 0, verbose: false}
    marginal_seats:
      purpose: list constituencies that were won narrowly
      wordings:
      - List[ {held_by}] seats won by under {margin} in {election}.
      - In {election}, where was the gap below {margin}[ with {runner_up} second][ and {held_by} first]?
      - We have only 30 canvassers to deploy. Show the places decided by less than {margin} in {election}[ where the {runner_up} candidate was runner-up].
      values:
        margin: {between: [0.5, 5.0], decimals: 1, form: percent}
        election: [1997, 2005, 2010, 2017, 2019, 2024]
        held_by: [Labour, Conservative, SNP, Liberal Democrat, Plaid Cymru]
        runner_up: [Labour, Conservative, Green, Reform, Liberal Democrat]
    ElectoralCollege_Votes:
      purpose: give the electors of US states in a presidential year
      wordings:
      - Give the electoral votes of {states} in {cycle}.
      - In the {cycle} race for the White House, what was carrying {states} worth?
      - I'm replaying {cycle} on a blank map. How many electors go with {states}?
      values:
        states: {several: [[CA, California], [TX, Texas], [OH, Ohio], [PA, Pennsylvania], [WI, Wisconsin], [AZ, Arizona], [NC, North Carolina]]}
        cycle: [1960, 1980, 2000, 2008, 2016, 2024]
    referendum_outcome:
      purpose: look up the result of a referendum
      wordings:
      - Get the count on "{question}"[ {by_region}].
      - How did people answer when the ballot asked "{question}"[, {by_region}]?
      - I kept an old voting slip that reads '{question}'. I can't recall which side won, so look it up[ {by_region}].
      values:
        question: ['Should Scotland be an independent country?', 'Do you want a new Constitution?', 'Do you approve of the Treaty on European Union?', 'Should the voting age be lowered to 16?', 'Should the flag be changed?']
        by_region: [[true, area by area], [false, as a national total]]
      defaults: {by_region: false}
    suffrage_year:
      purpose: say when a group won the vote
      wordings:
      - Find when {group} got the ballot in {where}.
      - Since when has {where} let {group} vote?
      - I'm making a timeline for a classroom in {where}. One card is for {group} gaining the franchise. What year goes on it?
      values:
        group: [women, [age_18, eighteen-year-olds], [indigenous, native peoples], [expatriates, citizens abroad], [unpropertied_men, men without property]]
        where: country
      defaults: {tier: national, offset: 0}
    campaign_donors:
      purpose: list large donations to a candidate
      wordings:
      - Show who gave {candidate} ${floor_usd} or more from {window.from} to {window.to}[, {pacs}].
      - Up to {window.to} and starting in {window.from}, which backers put at least {floor_usd} dollars behind {candidate}?
      - I'm a reporter covering {candidate}. My editor wants every cheque of ${floor_usd} and up between {window.from} and {window.to}[, {pacs}].
      values:
        candidate: person
        floor_usd: {between: [5000, 5000000], form: rounded}
        window.from: {between: [2016, 2019]}
        window.to: {between: [2020, 2024]}
        pacs: [[true, political committees included], [false, individuals only]]
      defaults: {pacs: true}
    vote_swing:
      purpose: measure the movement of votes between two parties in a seat
      wordings:
      - Give the {yr} swing from {losing_party} to {gaining_party} in {seat}.
      - In {seat}, how far did voters shift to {gaining_party} from {losing_party} in {yr}?
      - I grew up in {seat}. They say {gaining_party} took a bite out of the {losing_party} vote in {yr}. How big was it?
      values:
        seat: [Basildon, Ynys Môn, Stoke-on-Trent Central, Na h-Eileanan an Iar, Nuneaton, Bristol West]
        losing_party: [Labour, Conservative, Liberal Democrat]
        gaining_party: [Green, Reform, UKIP, Independent]
        yr: [2015, 2017, 2019, 2024]
courts:
  split: train
  questions:
  - Are juries better than judges?
  - Why is legal writing so hard to read?
  - Should trials be televised?
  functions:
    majority_opinion:
      purpose: summarise the ruling of the court in a named case
      wordings:
      - Tell me what was held in {case_name}[ in under {max_words} words].
      - What did the court decide in {case_name}?
      - I might get cold-called in class at 10. Give me the winning side's reasoning in {case_name}[, {max_words} words at most].
      values:
        case_name: [Marbury v. Madison, Gideon v. Wainwright, Donoghue v Stevenson, Mabo v Queensland (No 2), Tinker v. Des Moines, Palsgraf v. Long Island Railroad Co.]
        max_words: {between: [50, 600]}
      defaults: {max_words: 300, locale: en-US, verbose: false}
    dissenting_opinion:
      purpose: summarise the dissent in a named case
      wordings:
      - Tell me what the minority argued in {case_name}.
      - Why did some of the bench disagree in {case_name}?
      - Everyone knows how {case_name} came out. I want the view of the judges who were outvoted.
      values:
        case_name: [Plessy v. Ferguson, Lochner v. New York, Korematsu v. United States, Olmstead v. United States, Liversidge v Anderson, Citizens United v. FEC]
    citing_decisions:
      purpose: find later judgments that cite a reported case
      wordings:
      - Find rulings[ since {after}] that refer to volume {cite.volume}, page {cite.page} of the {cite.reporter}.
      - Who has cited the case at page {cite.page} of volume {cite.volume} in the {cite.reporter}[ and {treatment} it]?
      - My brief leans on one authority. It's in the {cite.reporter}, vol. {cite.volume}, p. {cite.page}. Show later courts that mention it[ and {treatment} it].
      values:
        cite.volume: {between: [100, 590]}
        cite.reporter: [[US, United States Reports], [F3d, 'Federal Reporter, Third Series'], [SCt, Supreme Court Reporter]]
        cite.page: {between: [1, 990]}
        treatment: [followed, distinguished, overruled]
        after: {between: [1990, 2022]}
    benchComposition:
      purpose: list the judges who sat on a court on a day
      wordings:
      - Name the members of the {court} on {onDate}[, {appointers}].
      - As of {onDate}, who sits on the {court}?
      - I'm captioning a group photo of the {court}. It's stamped {onDate}. List the justices[, {appointers}].
      values:
        court: [[scotus, US Supreme Court], [uksc, UK Supreme Court], [icj, World Court in The Hague], [echr, Strasbourg human rights court], [hca, High Court of Australia]]
        onDate: date
        appointers: [[true, and who picked each], [false, names alone]]
      defaults: {appointers: false, page: 1}
    justice_agreement:
      purpose: say how often two Supreme Court justices voted together
      wordings:
      - Work out how often {j1} sided with {j2} in the {term} term[, {split_only}].
      - In the {term} term, did {j1} and {j2} see eye to eye much?
      - The press paints {j1} and {j2} as opposites. Get me their rate of concurrence for {term}[, {split_only}].
      values:
        j1: [Kagan, Sotomayor, Breyer, Ginsburg]
        j2: [Roberts, Alito, Thomas, Gorsuch]
        term: {between: [2017, 2019]}
        split_only: [[true, ignoring unanimous cases], [false, across every case]]
      defaults: {split_only: false, use_cache: true}
    damages_awards:
      purpose: search large civil verdicts
      wordings:
      - List payouts of ${at_least} or more for {claim_types}[ in {venue}][, {punitive}].
      - Has a jury[ in {venue}] ever handed out {at_least} dollars over {claim_types}?
      - Our client has big hopes. The suit alleges {claim_types}. Show me wins that reached ${at_least}[, {punitive}].
      values:
        claim_types: {several: [defamation, medical negligence, product liability, wrongful dismissal, fraud, trade secrets]}
        at_least: {between: [250000, 900000000], form: rounded}
        venue: state
        punitive: [[true, counting punitive sums], [false, compensation only]]
      defaults: {punitive: true}
    legal_latin:
      purpose: explain legal terms
      wordings:
      - Put {terms} into everyday words.
      - What do lawyers mean by {terms}?
      - I've got a 6-page letter from a solicitor. I follow all of it except {terms}.
      values:
        terms: {several: [habeas corpus, res judicata, mens rea, certiorari, obiter dictum, voir dire, promissory estoppel]}
      defaults: {system: common_law}
    appeal_reversal_rate:
      purpose: get how often an appeals circuit overturns lower courts
      wordings:
      - Get the share of {docket} appeals that succeed in the {circuit} Circuit[ for {fy}].
      - How often does the {circuit} Circuit throw out {docket} judgments?
      - We lost, and the next stop is the {circuit} Circuit. It's a {docket} matter. What are the odds going by[ the {fy}] statistics?
      values:
        circuit: [[1, First], [2, Second], [5, Fifth], [7, Seventh], [9, Ninth], [11, Eleventh]]
        docket: [[crim, criminal], [civ, civil], [bk, bankruptcy], [admin, agency]]
        fy: {between: [2005, 2024]}
    argument_transcript_grep:
      purpose: search the transcript of an oral argument for a phrase
      wordings:
      - Find "{needle}" in the hearing of {matter}[, as said by {speaker}].
      - When {matter} was argued, did the words '{needle}' come up[ from {speaker}]?
      - I half remember hearing "{needle}" on the recording. It was {matter}. Locate the spot[ with {ctx} lines either side].
      values:
        matter: [Obergefell v. Hodges, Bush v. Gore, Google v. Oracle, Riley v. California, NFIB v. Sebelius]
        needle: [slippery slope, May it please the Court, with all due respect, limiting principle, broccoli, I don't understand your answer]
        speaker: [[bench, the judges], [petitioner, the petitioner's lawyer], [respondent, the respondent's lawyer]]
        ctx: {between: [1, 9]}
      defaults: {ctx: 2, output: json}
patents:
  split: train
  questions:
  - Do patents help or hinder progress?
  - Should life-saving ideas be free for all?
  - Why are patent drawings so charming?
  functions:
    patent_claims:
      purpose: fetch the claims of a patent
      wordings:
      - Show what {pub_no} lays claim to[, {independent_only}].
      - What exactly does patent {pub_no} protect?
      - A rival's letter waves {pub_no} at us. I want to read its numbered claims[, {independent_only}].
      values:
        pub_no: [[US6285999, 'US 6,285,999'], [US4405829, 'US 4,405,829'], [EP1234567, EP 1 234 567], [US7479949, 'US 7,479,949'], [US5443036, 'US 5,443,036']]
        independent_only: [[true, just the independent ones], [false, dependent ones too]]
      defaults: {independent_only: false}
    patent_drawings:
      purpose: fetch the figures of a patent
      wordings:
      - Get the artwork of patent {pub_no}[, figure {fig}][, at {dpi} dpi].
      - What do the sketches in {pub_no} look like?
      - I'd like a poster for the workshop. Fetch the illustrations from {pub_no}[ at {dpi} dpi].
      values:
        pub_no: [[US821393, 'US 821,393'], [US3005282, 'US 3,005,282'], [US223898, 'US 223,898'], [US174465, 'US 174,465'], [US2717437, 'US 2,717,437']]
        fig: {between: [1, 8]}
        dpi: [300, 600, 1200]
      defaults: {dpi: 150, fmt: png, output: json}
    priorArtSearch:
      purpose: search for earlier disclosures of an idea
      wordings:
      - Look for anything like "{disclosure}" published before {cutoff}[ in {offices}].
      - Before {cutoff}, had anyone thought of "{disclosure}"?[ Cover {npl}.]
      - 'Our filing date is {cutoff}. The pitch is: "{disclosure}". See whether we were beaten to it[ in {offices}][, searching {npl}].'
      values:
        disclosure: [A bicycle helmet that folds flat into a bag, An umbrella whose handle warms the hand, A plant pot that waters itself from humid air, A door hinge that generates electricity when it swings, A spoon that steadies a trembling hand]
        cutoff: date
        offices: {several: [[USPTO, the US], [EPO, Europe], [JPO, Japan], [CNIPA, China], [KIPO, Korea]]}
        npl: [[true, journals as well], [false, patents alone]]
      defaults: {npl: false, output: json}
    patent_expiry:
      purpose: work out when a patent lapses
      wordings:
      - Find the end of protection for a patent on {kind} lodged on {filed}[ with {pta_days} extra days granted].
      - The application went in on {filed} and covers {kind}. When does it run out?
      - We'd like to copy a competitor legally. Their patent is for {kind}[, was extended by {pta_days} days] and was applied for on {filed}. When are we free?
      values:
        filed: date
        kind: [[utility, how a product works], [design, how a product looks], [plant, a new rose variety]]
        pta_days: {between: [20, 900]}
      defaults: {pta_days: 0}
    ip_by_assignee:
      purpose: list the patents that a company owns
      wordings:
      - List the patents held by {owner}[ about {keywords}][, {live}].
      - What has {owner} patented[ to do with {keywords}]?
      - I have an interview at {owner} on Friday. Let me see their patent portfolio[ on {keywords}][, {live}].
      values:
        owner: company
        keywords: {several: [battery, antenna, packaging, sensor, adhesive, compression]}
        live: [[true, still in force], [false, lapsed or not]]
      defaults: {live: false, per_page: 20}
    ip_by_inventor:
      purpose: list the patents that name a person
      wordings:
      - List patents credited to {inventor.given} {inventor.family}[ of {inventor.city}][, {sole}].
      - Is there a patent under the surname {inventor.family}, first name {inventor.given}?
      - A job applicant boasts of several patents. The CV says {inventor.given} {inventor.family}[, based in {inventor.city}]. Check that.
      values:
        inventor.given: first
        inventor.family: last
        inventor.city: city
        sole: [[true, working alone], [false, alone or with others]]
      defaults: {sole: false}
    patent_transfers:
      purpose: find sales of patents from one firm to another
      wordings:
      - Show patents that {assignor} sold to {assignee}[ for over ${min_deal}].
      - Did {assignee} pick up any patents from {assignor}[ in a deal above {min_deal} dollars]?
      - There's a rumour that {assignee} got its key rights second-hand. The previous owner would be {assignor}. Look for the paperwork.
      values:
        assignor: [Nokia, Kodak, Nortel, IBM, Motorola, Xerox]
        assignee: company
        min_deal: {between: [1000000, 900000000], form: rounded}
      defaults: {timeout_ms: 5000}
    cpc_class:
      purpose: find the classification code of a technology
      wordings:
      - Get the patent classification for {subject}[ down to the {depth}].
      - Under what heading do examiners file {subject}?
      - Box 7 of the form wants a CPC symbol[ at {depth} level]. We make {subject}.
      values:
        subject: [wind turbine blades, dental implants, noise-cancelling headphones, beehives, 3D-printed concrete, zip fasteners]
        depth: [section, class, subclass, group]
      defaults: {depth: subclass}
    royalty_benchmarks:
      purpose: find published patent licences with a royalty in a range
      wordings:
      - Find[ {exclusive}] licensing deals in {industry} paying between {lo} and {hi}.
      - Are there[ {exclusive}] {industry} licences at no more than {hi} but at least {lo}?
      - They offered {lo} and we asked for {hi}. Show me real agreements in {industry} that landed in between.
      values:
        industry: [pharmaceuticals, semiconductors, toys, medical devices, software, automotive]
        lo: {between: [0.5, 3.5], decimals: 1, form: percent}
        hi: {between: [4, 15], form: percent}
        exclusive: [[true, exclusive], [false, non-exclusive]]
      defaults: {locale: en-US}
census:
  split: train
  questions:
  - Why do governments count people?
  - Is the census an invasion of privacy?
  - Is the world too crowded?
  functions:
    headcount:
      purpose: get the population of a city at a census
      wordings:
      - Give me the number of residents of {city} in {census_year}[, {metro}].
      - Back in {census_year}, how many people lived in {city}[, {metro}]?
      - My memoir opens in {city} in {census_year}. I call it a small town, but how big was it really[, {metro}]?
      values:
        city: city
        census_year: [1950, 1970, 1990, 2000, 2010, 2020]
        metro: [[true, suburbs included], [false, within the city limits]]
      defaults: {metro: false, verbose: false}
    household_count:
      purpose: get the number of households in a city at a census
      wordings:
      - Give me the number of[ {tenure}] households in {city} in {census_year}.
      - In {census_year}, how many[ {tenure}] households did {city} have?[ Count only {persons}.]
      - We're estimating a leaflet drop, one per household. Use the {census_year} count for {city}[, just {persons}].
      values:
        city: city
        census_year: [1980, 1990, 2000, 2010, 2020]
        tenure: [[owner, owner-occupied], [renter, rented]]
        persons: [[1, people living alone], [2, homes of exactly two], [4, homes of exactly four]]
      defaults: {page: 1}
    acs_table:
      purpose: fetch survey variables for a census tract
      wordings:
      - Pull {vars} for tract {geo.tract} in {geo.state}[, {moe}].
      - In {geo.state}, what does tract {geo.tract} show for {vars}?
      - The grant form wants {vars}[, {moe}]. Our clinic sits in tract {geo.tract}, state of {geo.state}.
      values:
        geo.state: [[CA, California], [TX, Texas], [NY, New York], [OH, Ohio], [IL, Illinois]]
        geo.tract: {between: [1000, 9800]}
        vars: {several: [median income, median age, poverty rate, commute time, vacancy rate, broadband access]}
        moe: [[true, with margins of error], [false, estimates only]]
      defaults: {moe: false, span: 5, use_cache: true}
    migrationFlow:
      purpose: count the people who moved from one state to another
      wordings:
      - Count the {yr} moves from {src} to {dst}[, {net}].
      - How many newcomers did {dst} get out of {src} in {yr}?
      - Everyone on my street in {dst} seems to be new. How many arrived in {yr} having left {src}[, {net}]?
      values:
        src: state
        dst: [Washington, Idaho, Tennessee, North Carolina, Utah, Maine]
        yr: {between: [2006, 2023]}
        net: [[true, minus those who went the other way], [false, as a gross figure]]
      defaults: {net: false}
    age_band_total:
      purpose: count the residents between two ages
      wordings:
      - Count those aged {age_lo} to {age_hi} in {nation}[, {sex} only][, {as_share}].
      - How many in {nation} are no older than {age_hi} and no younger than {age_lo}?
      - We're sizing the market in {nation}. Our buyers[ are {sex} and] range from {age_lo} up to {age_hi} years old. How many are there[, {as_share}]?
      values:
        nation: country
        age_lo: {between: [0, 35]}
        age_hi: {between: [40, 90]}
        sex: [[f, women], [m, men]]
        as_share: [[true, as a share of everyone], [false, as a raw number]]
      defaults: {sex: all, as_share: false, timeout_ms: 5000}
    home_language_stats:
      purpose: count the speakers of languages at home in a US state
      wordings:
      - Count the people in {st} who use {tongues} at home[, {limited_english}].
      - How widely do families speak {tongues} in {st}?
      - Our hospital group in {st} is hiring interpreters. I need speaker numbers for {tongues}[, {limited_english}].
      values:
        tongues: {several: [Tagalog, Navajo, Haitian Creole, Yiddish, Vietnamese, Hmong, Spanish]}
        st: state
        limited_english: [[true, only those who struggle with English], [false, whatever their English]]
      defaults: {limited_english: false, timeout_ms: 5000, offset: 0}
    surname_frequency:
      purpose: say how common a family name is
      wordings:
      - Rank the last name {surname}[ in {iso2}].
      - How many people[ in {iso2}] are called {surname}?
      - I'm about to marry a {surname}. Will I be one of many[ in {iso2}]?
      values:
        surname: last
        iso2: countrycode
      defaults: {iso2: US}
    growing_counties:
      purpose: list counties that grew faster than a rate
      wordings:
      - List counties[ in {within}] that swelled by over {growth_pct}% from {base_year} to {end_year}.
      - By {end_year}, which counties[ of at least {pop_floor} people] were up more than {growth_pct}% on {base_year}?
      - We open shops where people are arriving. Compare {end_year} with {base_year} and keep any county above {growth_pct} percent[ with {pop_floor} residents or more].
      values:
        growth_pct: {between: [2.0, 40.0], decimals: 1}
        base_year: [1980, 1990, 2000]
        end_year: [2010, 2020]
        pop_floor: {between: [10000, 2000000], form: rounded}
        within: state
economics:
  split: train
  questions:
  - Is economics a science?
  - Can money buy happiness?
  - Why do economists never agree?
  functions:
    trade_exports:
      purpose: get the value of what a country sells to another
      wordings:
      - Total the {year} exports[ of {goods}] from {reporter} to {partner}.
      - How much[ in {goods}] did {partner} buy from {reporter} in {year}?
      - I'm briefing a delegation off to {partner}. They'll ask what {reporter} shipped there in {year}[ in {goods}].
      values:
        reporter: country
        partner: [Chile, Indonesia, Sweden, Morocco, South Korea, Ireland]
        year: {between: [1995, 2024]}
        goods: {several: [wheat, cars, crude oil, coffee, microchips, timber]}
    trade_tariff_history:
      purpose: get the average tariff that a country charged on another's goods
      wordings:
      - Give the mean duty that {imposer} put on goods from {origin} in {year}[, {weighted}].
      - In {year}, what levy did products of {origin} face on entering {imposer}?
      - Sellers in {origin} grumble about {year}. How steep were the border taxes in {imposer} for them[, {weighted}]?
      values:
        imposer: country
        origin: [Chile, Indonesia, Sweden, Morocco, South Korea, Ireland]
        year: {between: [1995, 2024]}
        weighted: [[true, weighted by trade], [false, as a simple mean]]
      defaults: {weighted: true}
    policy_rate_on:
      purpose: get a central bank's interest rate on a day
      wordings:
      - Look up the base rate of the {bank} for {dt}.
      - On {dt}, where did the {bank} have rates?
      - Our contract pegs interest to the {bank}. It takes effect on {dt}. What figure applies?
      values:
        bank: [[FED, Federal Reserve], [ECB, European Central Bank], [BOE, Bank of England], [BOJ, Bank of Japan], [RBI, Reserve Bank of India]]
        dt: date
    hyperinflation_episodes:
      purpose: list bouts of inflation above a monthly rate
      wordings:
      - List the times that prices rose over {monthly_rate} a month[ for {min_months}][ in {continent}].
      - Where[ in {continent}] has monthly inflation ever topped {monthly_rate}?
      - I collect banknotes with silly numbers of zeros. Which economies saw {monthly_rate} a month or worse[, lasting {min_months}]?
      values:
        monthly_rate: {between: [20, 95], form: percent}
        min_months: [[12, a full year], [6, half a year], [3, a quarter], [24, two years]]
        continent: [Europe, Africa, Asia, South America]
      defaults: {min_months: 1}
    RecessionDates:
      purpose: list a country's recessions
      wordings:
      - List the downturns in {economy}[ since {fromYear}][, {withDepth}].
      - When has the economy of {economy} shrunk[ since {fromYear}]?
      - I want grey bars on my chart for the slumps. It's for {economy}[, starting in {fromYear}].
      values:
        economy: [[USA, America], [GBR, Britain], [DEU, Germany], [JPN, Japan], [BRA, Brazil], [ZAF, South Africa]]
        fromYear: {between: [1900, 2005]}
        withDepth: [[true, and how deep each went], [false, dates only]]
      defaults: {withDepth: false, rule: two_quarters, locale: en-US}
    income_percentile:
      purpose: place an income in a country's distribution
      wordings:
      - Rank earnings of {income} a year[ {pre_tax}] in {country}.
      - In {country}, does {income} a year make you rich[ with {adults} adults in the house]?
      - We live in {country}[, the kids number {children},] and bring in {income} annually[ {pre_tax}]. Where are we on the ladder?
      values:
        income: {between: [12000, 2500000], form: rounded}
        country: country
        adults: {between: [2, 4]}
        children: {between: [1, 5]}
        pre_tax: [[true, before tax], [false, after tax]]
      defaults: {adults: 1, children: 0, pre_tax: true}
    sovereign_defaults:
      purpose: list failures of governments to pay their debts
      wordings:
      - List states that reneged on ${debt_min_usd} or more[ of {creditor} debt] {era}.
      - Which countries went bust {era}, owing at least {debt_min_usd} dollars?
      - My thesis is on national bankruptcies {era}. Anything below ${debt_min_usd} is too small to matter.[ Keep to {creditor} lenders.]
      values:
        debt_min_usd: {between: [50000000, 900000000], form: rounded}
        era: [[interwar, between the world wars], [bretton_woods, under Bretton Woods], [post_1990, since the Cold War]]
        creditor: [domestic, foreign]
    gini_from_shares:
      purpose: compute inequality from groups' incomes
      wordings:
      - Get the Gini for groups earning {incomes_k} thousand[ {lorenz}].
      - How unequal is a society whose bands make {incomes_k} thousand each?
      - Problem set 3 gives band incomes in thousands. They are {incomes_k}. Work out the coefficient[ {lorenz}].
      values:
        incomes_k: {several: {between: [8.5, 190.0], decimals: 1}}
        lorenz: [[true, and plot the curve], [false, with no plot]]
      defaults: {lorenz: false, timeout_ms: 5000}
    min_wage_lookup:
      purpose: get a legal minimum wage
      wordings:
      - Give the lowest lawful hourly pay[ for {worker}] in {jurisdiction} in {year}[, {real}].
      - In {year}, how little could a boss in {jurisdiction} pay[ {worker}]?
      - Dad started work in {jurisdiction} in {year} and won't stop talking about it. What was the wage floor[, {real}]?
      values:
        jurisdiction: state
        year: {between: [1970, 2025]}
        worker: [[tipped, waiters on tips], [youth, teenagers], [farm, field hands]]
        real: [[true, in today's money], [false, in the dollars of the time]]
      defaults: {worker: standard, real: false}
    growth_streak_match:
      purpose: find economies whose growth once followed a given path
      wordings:
      - Find countries that grew by {path_pct} percent in successive years, matching at least {fit}.
      - To a likeness of {fit}, has any economy ever posted a run of {path_pct} percent?
      - The ministry forecasts yearly growth of {path_pct} percent. I'm sceptical. Look for precedents that agree {fit} or better.
      values:
        path_pct: {several: {between: [0.5, 9.5], decimals: 1}}
        fit: {between: [70, 98], form: percent}
      defaults: {offset: 0}
architecture:
  split: train
  questions:
  - Why do new buildings all look alike?
  - Is concrete beautiful?
  - How long does it take to become an architect?
  functions:
    who_designed:
      purpose: name a building's architect
      wordings:
      - Name the architect behind {building}.
      - Whose design is {building}?
      - I took about 200 photos of {building} today. I never found out who drew it up.
      values:
        building: [Sydney Opera House, Casa Batlló, Fallingwater, Centre Pompidou, Heydar Aliyev Center, Chrysler Building, Hallgrímskirkja]
      defaults: {page: 1}
    who_commissioned:
      purpose: name the patron who ordered a building
      wordings:
      - Name the client behind {building}[, {cost}].
      - Who paid for {building}?
      - Architects get all the glory. Tell me who put up the money for {building}[, {cost}].
      values:
        building: [Taj Mahal, Neuschwanstein, Hagia Sophia, Seagram Building, Villa Savoye, Blenheim Palace]
        cost: [[true, and what the bill came to], [false, leaving cost aside]]
      defaults: {cost: false}
    skyscraper_filter:
      purpose: find tall buildings
      wordings:
      - List[ {use}] towers over {min_height_m} m in {city}[, {spires}].
      - What in {city} stands above {min_height_m} metres[ with {min_floors} storeys or more]?
      - I photograph skylines and land in {city} next week. I want everything past {min_height_m} m[ put up after {finished_after}].
      values:
        city: city
        min_height_m: {between: [100, 400]}
        min_floors: {between: [25, 80]}
        use: [[res, apartment], ['off', office], [hot, hotel]]
        spires: [[true, spires counted], [false, measured to the roof]]
        finished_after: {between: [1950, 2020]}
      defaults: {status: built, spires: true}
    style_from_features:
      purpose: identify an architectural style from what is seen
      wordings:
      - Identify the style of a building[ in {seen_in}] with {features}.
      - What do you call architecture that has {features}?
      - I walked past something wonderful[ in {seen_in}] this morning. I noticed {features}. What movement is that?
      values:
        features: {several: [pointed arches, flying buttresses, ribbon windows, onion domes, raw concrete, a mansard roof, sunburst motifs]}
        seen_in: country
      defaults: {guesses: 3}
    heritage_listing:
      purpose: look up the protected status of a building
      wordings:
      - Check whether {addr.street}, {addr.town} is listed[ - {full_entry}].
      - In {addr.town}, is the house at {addr.street} a protected building?
      - We'd like new windows at {addr.street}. This being {addr.town}, I fear it's on the historic register. Find out[ - {full_entry}].
      values:
        addr.street: address
        addr.town: [Bath, Ludlow, King's Lynn, Berwick-upon-Tweed, Stamford, Hebden Bridge]
        full_entry: [[true, and send the whole official description], [false, the grade is enough]]
      defaults: {full_entry: false, timeout_ms: 5000}
    getFloorPlan:
      purpose: fetch a measured drawing of a famous building
      wordings:
      - Get a drawing of the {landmark} {view}[ at {scaleDenominator}][, {dimensioned}].
      - Is there a blueprint, seen {view}, of the {landmark}?
      - Studio review is on Monday and my precedent is the {landmark}. I need it drawn {view}[, {dimensioned}].
      values:
        landmark: [Pantheon, Chartres Cathedral, Farnsworth House, Alhambra, Villa Rotonda, Barcelona Pavilion]
        view: [[plan, from above], [section, cut through the middle], [elevation, from the front]]
        scaleDenominator: [[50, 1 to 50], [100, 1 to 100], [500, 1 to 500]]
        dimensioned: [[true, with measurements marked], [false, with no measurements]]
      defaults: {scaleDenominator: 200, dimensioned: false, page: 1}
    bridge_spans:
      purpose: rank bridges of a type by main span
      wordings:
      - Rank the {top_n} longest {form} bridges[ in {in_country}].
      - Among {form} crossings[ in {in_country}], which {top_n} reach farthest?
      - My nephew is mad about {form} bridges. Give me the {top_n} biggest for his wall chart.
      values:
        form: [suspension, [cable_stayed, cable-stayed], arch, cantilever]
        top_n: [[10, ten], [12, dozen], [6, half-dozen], [3, three], [20, twenty]]
        in_country: country
      defaults: {use_cache: true}
    architect_works:
      purpose: list an architect's projects
      wordings:
      - List the works of {architect}[, just {types}][, {unbuilt}].
      - What has {architect} designed[ by way of {types}]?
      - I've become a bit obsessed with {architect}. Show me the whole output[, {unbuilt}].
      values:
        architect: [Zaha Hadid, Oscar Niemeyer, Tadao Ando, Lina Bo Bardi, Alvar Aalto, Diébédo Francis Kéré]
        types: {several: [museums, churches, houses, schools, libraries, stadiums]}
        unbuilt: [[true, even those never built], [false, completed ones only]]
      defaults: {unbuilt: false}
    room_proportion_match:
      purpose: find the classical ratio closest to a room's dimensions
      wordings:
      - Match a room {len1} m long and {len2} m wide[ and {len3} m high] to an ideal ratio[ of {canon}].
      - Does a hall {len2} m across by {len1} m in length follow any textbook proportion[ from {canon}]?
      - The old drawing room feels oddly perfect.[ The ceiling is at {len3} m.] It's {len2} m in breadth and runs {len1} m. Which harmonic rule is that?
      values:
        len1: {between: [6.0, 18.0], decimals: 1}
        len2: {between: [3.0, 5.9], decimals: 1}
        len3: {between: [2.4, 6.0], decimals: 1}
        canon: [[palladio, Palladio], [vitruvius, Vitruvius], [modulor, Le Corbusier]]
      defaults: {canon: palladio}
sculpture:
  split: train
  questions:
  - Why are so many statues naked?
  - Should controversial statues come down?
  - Is carving harder than painting?
  functions:
    statue_whereabouts:
      purpose: say where a sculpture is kept now
      wordings:
      - Locate {work}[, {room}].
      - Where do I go to see {work}?
      - Seeing "{work}" is on my list before I turn 50. Tell me who has it[, {room}].
      values:
        work: [Winged Victory of Samothrace, The Ecstasy of Saint Teresa, Bust of Nefertiti, Laocoön and His Sons, Unique Forms of Continuity in Space, Dying Gaul]
        room: [[true, down to the gallery number], [false, just the institution]]
      defaults: {room: false}
    statue_provenance:
      purpose: trace the past owners of a sculpture
      wordings:
      - Trace whose hands {work} has passed through[, {gaps}].
      - Who used to own {work}?
      - I'm writing on the trade in marbles and bronzes. Give me the chain of custody of "{work}"[, {gaps}].
      values:
        work: [Venus de Milo, Barberini Faun, The Three Graces, Apollo Belvedere, Little Dancer Aged Fourteen, Bird in Space]
        gaps: [[true, and flag any missing years], [false, without flagging gaps]]
      defaults: {gaps: false}
    bronze_casts:
      purpose: list the known casts of a bronze
      wordings:
      - List every copy of {model}[ {lifetime}][ poured by {foundry}].
      - How many bronzes of "{model}" are there[ that were {lifetime}]?
      - I could swear I've seen {model} in 2 different cities. Show me all the examples[ from the {foundry} works].
      values:
        model: [The Thinker, The Burghers of Calais, Walking Man I, Maman, The Age of Bronze, Spoon Woman]
        lifetime: [[true, made while the artist lived], [false, made after the artist died]]
        foundry: [Alexis Rudier, Susse Frères, Valsuani, Coubertin]
      defaults: {use_cache: true}
    PublicArt_Search:
      purpose: find outdoor sculptures near an address
      wordings:
      - Find statues[ in {media}] around {near}, {town}[, within {walk_min} on foot].
      - 'What open-air art is there in {town} close to {near}?[ Note: {step_free}.]'
      - We're staying at {near} and it's too sunny for galleries. Show us the street sculpture of that bit of {town}[, {walk_min} away at most].
      values:
        near: address
        town: city
        walk_min: [[30, half an hour], [15, a quarter of an hour], [60, an hour], [45, three quarters of an hour]]
        media: {several: [steel, granite, bronze, wood, neon, fibreglass]}
        step_free: [[true, we have a wheelchair], [false, steps are fine]]
      defaults: {walk_min: 15, step_free: false}
    colossi:
      purpose: list the tallest statues
      wordings:
      - List statues[ of {depicting}] taller than {over_m} m[, {plinth}].
      - Which giant figures[ of {depicting}] top {over_m} metres?
      - Our block of flats is {over_m} m high. My kid wants to know which statues would look down on it[, {plinth}].
      values:
        over_m: {between: [20, 120]}
        depicting: [Buddha, Christ, Guanyin, Shiva, Lenin]
        plinth: [[true, base included], [false, figure alone]]
      defaults: {plinth: false, verbose: false, use_cache: true}
    iconography_decode:
      purpose: identify a carved figure from its attributes
      wordings:
      - Identify a stone figure carrying {holding}[ in {setting}].
      - Who is the statue with {holding} meant to be?
      - The name has weathered off the base[ of one I saw in {setting}]. All I can make out is {holding}. Who's shown?
      values:
        holding: {several: [keys, a wheel, a trident, scales, a lyre, a lotus, an hourglass]}
        setting: [[ecclesiastical, a church], [funerary, a cemetery], [civic, a town hall], [garden, a park]]
    marble_isotope_source:
      purpose: match marble to its quarry from isotope readings
      wordings:
      - Source a marble with carbon {d13c} and oxygen {d18o}[, grains up to {grain_mm} mm].
      - Which quarry gives δ18O of {d18o} with δ13C of {d13c}?
      - We drilled a speck from the torso's back. Oxygen came out at {d18o}, carbon at {d13c}[, and the crystals reach {grain_mm} mm]. Where was it cut?
      values:
        d13c: {between: [0.5, 5.5], decimals: 1}
        d18o: {between: [-9.0, -0.5], decimals: 1}
        grain_mm: {between: [0.3, 4.5], decimals: 1}
      defaults: {db: mediterranean}
    scan3d_fetch:
      purpose: fetch a 3D scan of a museum sculpture
      wordings:
      - Get the scan of object {accession} {mesh}[ at {scale_pct}% size][, under {max_tris} triangles].
      - Is there a model {mesh} of the bust numbered {accession}[, {textured}]?
      - My laptop is 9 years old, so be gentle.[ It chokes above {max_tris} polygons.] I need statue {accession} as a file {mesh}.
      values:
        accession: code
        mesh: [[stl, for printing], [glb, for a web page], [usdz, for augmented reality]]
        max_tris: {between: [50000, 8000000], form: rounded}
        scale_pct: {between: [5, 60]}
        textured: [[true, with its colours], [false, as bare geometry]]
      defaults: {scale_pct: 100, textured: true}
    canon_of_proportions:
      purpose: match a statue's measurements to a school's rules of proportion
      wordings:
      - Match a figure with sections of {segments_cm} cm to a[ {school}] canon, within {tol_pct}%.
      - Allowing {tol_pct} percent either way, whose ideal body divides into {segments_cm} cm?
      - I ran a tape down the cast in our hall. From the top, the parts are {segments_cm} cm. Which sculptors' system fits to {tol_pct}%?
      values:
        segments_cm: {several: {between: [12.5, 60.0], decimals: 1}}
        tol_pct: {between: [2, 15]}
        school: [Egyptian, Polykleitan, Lysippan, Gupta]
theatre:
  split: train
  questions:
  - Why do actors say break a leg?
  - Is theatre dying?
  - How do actors learn so many lines?
  functions:
    original_cast:
      purpose: list who acted in a play's first production
      wordings:
      - List the opening-night company of "{play}"[, {understudies}].
      - Who created the roles in "{play}"?
      - Gran says she saw '{play}' when it was brand new. Who would have been on stage[, {understudies}]?
      values:
        play: [A Streetcar Named Desire, 'Who''s Afraid of Virginia Woolf?', A Raisin in the Sun, Look Back in Anger, Angels in America, Top Girls]
        understudies: [[true, covers included], [false, principals only]]
      defaults: {understudies: false}
    revival_cast:
      purpose: list who acted in a later production of a play
      wordings:
      - List the actors in the {year} revival of {play}[ in {district}].
      - When {play} came back[ to {district}] in {year}, who was in it?
      - I've a ticket stub from {year} for a restaging of {play}. The programme is long gone. Who did I see?
      values:
        play: [Death of a Salesman, The Crucible, Waiting for Godot, Cat on a Hot Tin Roof, Hedda Gabler, Long Day's Journey into Night]
        year: {between: [1975, 2024]}
        district: [[broadway, New York], [west_end, London]]
    line_locator:
      purpose: find the speaker, act and scene of a line of drama
      wordings:
      - Place the line "{line}"[ - {full_speech}].
      - Which character says "{line}", and when?
      - My boss keeps declaiming '{line}'. Find where in what play it comes[ - {full_speech}].
      values:
        line: ['The lady doth protest too much, methinks', Now is the winter of our discontent, I have always depended on the kindness of strangers, Nothing to be done, All the world's a stage, Attention must be paid]
        full_speech: [[true, and print the whole speech], [false, the reference will do]]
      defaults: {full_speech: false}
    scene_text:
      purpose: fetch one scene of a play
      wordings:
      - Show Act {act}, scene {scene} of {title}[ {modern}].
      - How does scene {scene} go in Act {act} of {title}?
      - I left my script of {title} on the bus. Tonight we rehearse scene {scene} from Act {act}, so get me the words[ {modern}].
      values:
        title: [Macbeth, Twelfth Night, King Lear, The Duchess of Malfi, Much Ado About Nothing, The Tempest]
        act: [[1, I], [2, II], [3, III], [4, IV], [5, V]]
        scene: {between: [1, 4]}
        modern: [[true, in modern spelling], [false, in the old spelling]]
      defaults: {modern: false}
    plays_for_company:
      purpose: find plays that suit a group of actors
      wordings:
      - Find scripts for {cast.women} women and {cast.men} men[, under {max_runtime}][, {public_domain}].
      - With {cast.men} actors and {cast.women} actresses, what could we put on[ in the line of {genres}]?
      - Auditions are over at the village hall. We got {cast.men} gents and {cast.women} ladies. Suggest something[ {public_domain}][ that ends inside {max_runtime}].
      values:
        cast.women: {between: [2, 9]}
        cast.men: {between: [2, 9]}
        genres: {several: [farce, tragedy, whodunnit, satire, melodrama]}
        max_runtime: [[60, an hour], [90, an hour and a half], [120, two hours], [150, two and a half hours]]
        public_domain: [[true, free of royalties], [false, licensed or not]]
      defaults: {public_domain: false, offset: 0}
    tonyWinners:
      purpose: get the winner of a Tony Award
      wordings:
      - Give me the {ceremonyYear} Tony for {cat}[, {nominees}].
      - For {cat}, who went home with the Tony in {ceremonyYear}?
      - I was born in {ceremonyYear} and I'm theming my party on it. Tell me what got the Tony for {cat}[, {nominees}].
      values:
        ceremonyYear: {between: [1950, 2024]}
        cat: [[best_play, top drama], [best_musical, top musical], [direction, directing], [choreography, dance], [scenic_design, sets]]
        nominees: [[true, and who lost out], [false, winner only]]
      defaults: {nominees: false, timeout_ms: 5000}
    broadway_grosses:
      purpose: find shows by their weekly takings
      wordings:
      - List Broadway shows that took over ${gross_min} in the week to {week_ending}[ and were {capacity_min} full].
      - For the week closing {week_ending}, who cleared {gross_min} dollars on Broadway?
      - An investor wants comparables.[ Houses must be at least {capacity_min} sold.] Use ${gross_min} as the bar and the week that ends on {week_ending}.
      values:
        week_ending: date
        gross_min: {between: [300000, 3000000], form: rounded}
        capacity_min: {between: [60, 99], form: percent}
      defaults: {verbose: false}
    role_line_count:
      purpose: count the lines of Shakespearean roles
      wordings:
      - Count the lines for {roles}.
      - How much is there to memorise as {roles}?
      - I've 5 weeks and a poor memory. Tell me the size of the part if I'm cast as {roles}.
      values:
        roles: {several: [Iago, Rosalind, Falstaff, Cleopatra, Prospero, Lady Macbeth, Shylock]}
      defaults: {edition: folio}
opera:
  split: train
  questions:
  - Why does everyone die in operas?
  - Can a singer really shatter a glass?
  - What should I wear to the opera?
  functions:
    opera_premiere:
      purpose: give the date and place of an opera's first performance
      wordings:
      - Give me the first night of {opus}[, {reception}].
      - When and where was {opus} first heard?
      - I'm writing 300 words of programme notes. I need the debut of {opus}[, {reception}].
      values:
        opus: [Carmen, Der Rosenkavalier, Peter Grimes, Madama Butterfly, Jenůfa, L'Orfeo, Porgy and Bess]
        reception: [[true, and how it went down], [false, without the reviews]]
      defaults: {reception: false}
    opera_synopsis:
      purpose: summarise an opera's plot
      wordings:
      - Tell me the story of[ the {act} act of] {opus}[, {spoilers}].
      - What happens in[ the {act} act of] {opus}?
      - The curtain goes up on {opus} in 40 minutes and there are no surtitles. Catch me up[, {spoilers}].
      values:
        opus: [Il trovatore, Eugene Onegin, Così fan tutte, Tosca, Die Zauberflöte, Les contes d'Hoffmann]
        act: [[1, opening], [2, second], [3, third]]
        spoilers: [[true, ending and all], [false, without giving away the ending]]
      defaults: {spoilers: true, page: 1, offset: 0}
    aria_source:
      purpose: say which opera and character an aria belongs to
      wordings:
      - Tell me what "{incipit}" comes from.
      - Who sings '{incipit}', and in what?
      - A car advert has had me humming all week. An app says it's "{incipit}". Which work is it out of?
      values:
        incipit: [Nessun dorma, O mio babbino caro, Der Hölle Rache kocht in meinem Herzen, Mon cœur s'ouvre à ta voix, When I am laid in earth, Una furtiva lagrima]
    aria_translation:
      purpose: give the words of an aria in another language
      wordings:
      - Put "{incipit}" into {to}[ {singable}].
      - What do the words of {incipit} mean in {to}?
      - My pupil only reads {to}. She's learning '{incipit}', so render it for her[ {singable}].
      values:
        incipit: [Casta diva, La donna è mobile, Vissi d'arte, E lucevan le stelle, Voi che sapete, Ombra mai fu]
        to: langcode
        singable: [[true, so that it fits the tune], [false, word for word]]
      defaults: {singable: false, ipa: false, page: 1}
    roles_by_fach:
      purpose: list operatic roles for a voice type
      wordings:
      - List parts for a {voice}[ by {composers}][, {leads}].
      - What can a {voice} sing on stage[ in {composers}]?
      - I'm 24 and my teacher has decided that I'm a {voice}. Show me characters to study[ from {composers}][, {leads}].
      values:
        voice: [[S, soprano], [Mz, mezzo], [T, tenor], [Bar, baritone], [B, bass], [Ct, countertenor]]
        composers: {several: [Verdi, Handel, Mozart, Janáček, Britten, Rossini]}
        leads: [[true, leads only], [false, small parts too]]
      defaults: {leads: false}
    Discography_Opera:
      purpose: find complete recordings of an opera
      wordings:
      - Find {work} on disc[ under {conductor}][ with {singers}].
      - Is there a set of {work}[ featuring {singers}][ that was {live}]?
      - Dad turns 80 and wore out his LPs of {work}. What versions are out there[, led by {conductor}][, {live}]?
      values:
        work: [La traviata, Tristan und Isolde, Norma, Don Giovanni, Aida, Turandot]
        conductor: [Karajan, Solti, Abbado, Serafin, Carlos Kleiber]
        singers: {several: [Maria Callas, Jussi Björling, Leontyne Price, Birgit Nilsson, Plácido Domingo]}
        live: [[true, taped in front of an audience], [false, made in the studio]]
      defaults: {page: 1}
    house_performance_tally:
      purpose: count the performances of an opera at one house
      wordings:
      - Count the times {house} has given {title}[ since {season_from}][ up to {season_to}].
      - How often has {title} been staged at {house}[ before {season_to}]?
      - It feels as if {house} does nothing but {title}. Get me the real number[ from {season_from} on].
      values:
        house: [[met, the Met], [roh, Covent Garden], [scala, La Scala], [wso, the Vienna State Opera], [bolshoi, the Bolshoi]]
        title: [La bohème, Rigoletto, Fidelio, Faust, Salome, Boris Godunov]
        season_from: {between: [1890, 1960]}
        season_to: {between: [1970, 2024]}
      defaults: {output: json, use_cache: true}
    leitmotif_occurrences:
      purpose: list where motifs sound in Wagner's Ring
      wordings:
      - Mark each return of the {motifs} music in the Ring[, in its {evening} opera].
      - Where does Wagner bring in the {motifs} theme[ on the {evening} night of the cycle]?
      - I've signed up for all 15 hours of the Ring. I want to listen out for {motifs}, so list the spots[, {notation}].
      values:
        motifs: {several: [Sword, Valhalla, Curse, Rhinegold, Magic Fire, Spear, Fate]}
        evening: [[rheingold, first], [walkuere, second], [siegfried, third], [goetterdaemmerung, last]]
        notation: [[true, with the notes written out], [false, bar numbers only]]
      defaults: {notation: false, locale: en-US}
comics:
  split: train
  questions:
  - Are comics literature?
  - Why do heroes wear capes?
  - Why does nobody stay dead in comics?
  functions:
    first_appearance:
      purpose: find the issue in which a character made their debut
      wordings:
      - Find the comic that introduced {character}[ - {cameos}].
      - Where did {character} first turn up?
      - I'm hunting key issues at a fair on Sunday. Which one starts it all for {character}?[ For me, {cameos}.]
      values:
        character: [Wolverine, Harley Quinn, Miles Morales, Judge Dredd, Hellboy, Squirrel Girl, John Constantine]
        cameos: [[true, even a cameo counts], [false, full appearances only]]
      defaults: {cameos: false, offset: 0}
    character_death_issue:
      purpose: find the issue in which a character dies
      wordings:
      - Find the comic that killed off {character}[, {returns}].
      - In which issue does {character} die?
      - My brother spoiled it for me anyway. Tell me where {character} meets their end[, {returns}].
      values:
        character: [Gwen Stacy, Jean Grey, Jason Todd, Barry Allen, Elektra, Captain Marvel]
        returns: [[true, and when they came back], [false, ignoring any comeback]]
      defaults: {returns: false, output: json}
    issueCredits:
      purpose: list the creators of a comic book issue
      wordings:
      - 'Give the[ {jobs}] credits for {series}[ vol. {vol}] #{num}.'
      - Who worked on number {num} of {series}[ as {jobs}]?
      - The cover of my copy is torn off. It's {series}, issue {num}[ of volume {vol}]. Who made it?
      values:
        series: [The Sandman, Uncanny X-Men, Saga, Swamp Thing, Detective Comics, Love and Rockets]
        num: {between: [1, 66]}
        vol: {between: [2, 4]}
        jobs: {several: [writer, penciller, inker, colorist, letterer]}
      defaults: {vol: 1}
    slab_value:
      purpose: get the market price of a graded comic
      wordings:
      - 'Price {book.title} #{book.issue} in {grade}[, {signed}].'
      - What does a {grade} copy[, {signed},] of issue {book.issue} of {book.title} fetch?
      - My uncle left me 3 long boxes. The best is number {book.issue} of {book.title}, certified {grade}[ and {signed}]. Am I rich?
      values:
        book.title: [The Amazing Spider-Man, Fantastic Four, Action Comics, The Incredible Hulk, Tales of Suspense]
        book.issue: {between: [1, 300]}
        grade: [[9.8, "9.8"], [9.4, "9.4"], [8.5, "8.5"], [6.5, "6.5"], [4.5, "4.5"], [2.5, "2.5"]]
        signed: [[true, autographed], [false, unsigned]]
      defaults: {signed: false, grader: CGC}
    reading_order:
      purpose: give the order in which to read a crossover
      wordings:
      - Sequence {event} for me[ in {unit}][, {tie_ins}].
      - Where do I start with {event}, and what comes next?
      - I tried {event} and got lost by page 20. Lay out a path[ through the {unit}][, {tie_ins}].
      values:
        event: [Crisis on Infinite Earths, Secret Wars, Blackest Night, Age of Apocalypse, House of M, Knightfall]
        tie_ins: [[true, side stories included], [false, main books only]]
        unit: [[issues, single issues], [tpb, paperbacks], [omnibus, big hardcovers]]
      defaults: {tie_ins: false, unit: issues}
    manga_chapter_for_episode:
      purpose: find the manga chapter that matches an anime episode
      wordings:
      - Map episode {ep}[ of season {season}] of {franchise} to the manga.
      - Where do I pick up the {franchise} books after[ season {season},] episode {ep}?
      - I can't wait another week for {franchise}. I've watched up to episode {ep}[ in season {season}]. Which chapter is that?
      values:
        franchise: [One Piece, Jujutsu Kaisen, Fullmetal Alchemist, Haikyu!!, Hunter x Hunter, Spy x Family]
        ep: {between: [1, 24]}
        season: {between: [2, 4]}
      defaults: {season: 1, verbose: false, timeout_ms: 5000}
    manga_circulation:
      purpose: list manga by copies in print
      wordings:
      - List manga[ for {demographic}] with over {copies_min} copies out[ {finished}].
      - Which Japanese series[ {finished}] have passed {copies_min} in sales?
      - Our library has a small budget for manga[ aimed at {demographic}]. I only want proven hits, {copies_min} copies and up.
      values:
        copies_min: {between: [5000000, 300000000], form: rounded}
        demographic: [[shonen, teenage boys], [shojo, teenage girls], [seinen, adult men], [josei, adult women]]
        finished: [[true, that have ended], [false, that are still running]]
    strip_by_dialogue:
      purpose: find a newspaper strip from words in it
      wordings:
      - Find the {strip} cartoon that says "{balloon}".[ It was {sundays}.]
      - Which day did "{balloon}" run in {strip}?
      - Mum had a clipping on the fridge for years with the words '{balloon}'. I think it was {strip}[, {sundays}]. Track it down.
      values:
        strip: [Peanuts, Calvin and Hobbes, Garfield, Pogo, Mafalda, The Far Side]
        balloon: [It was a dark and stormy night, We have met the enemy and he is us, I hate Mondays, Let's go exploring!, Happiness is a warm puppy]
        sundays: [[true, a Sunday page], [false, a weekday strip]]
      defaults: {timeout_ms: 5000}
    team_roster:
      purpose: list the members of a superhero team in a year
      wordings:
      - List the {pub_year} line-up of the {team}[, {civilian_names}].
      - Who was in the {team} in {pub_year}?
      - Seven of us are going to a convention as the {team}. We want the {pub_year} version, so who's needed[, {civilian_names}]?
      values:
        team: [Avengers, Justice League, Doom Patrol, X-Force, Teen Titans, Legion of Super-Heroes]
        pub_year: {between: [1965, 2024]}
        civilian_names: [[true, with secret identities], [false, code names only]]
      defaults: {civilian_names: false, reserves: false}
athletics:
  split: train
  questions:
  - Why do races run anticlockwise?
  - Are sprinters born or made?
  - Is there a limit to how fast people can get?
  functions:
    personal_best:
      purpose: get an athlete's best ever mark
      wordings:
      - Give the lifetime best of {athlete} in the {event}[ {indoor}].
      - What's the fastest {athlete} has ever run the {event}[ {indoor}]?
      - I did the {event} at my club last night and feel smug. Humble me with the all-time best of {athlete}[ {indoor}].
      values:
        athlete: [Faith Kipyegon, Jakob Ingebrigtsen, Sifan Hassan, Mo Farah, Hicham El Guerrouj, Laura Muir]
        event: [[1500m, metric mile], [5000m, 5K on the track], [3000m, three thousand metres], [mile, mile]]
        indoor: [[true, indoors], [false, outdoors]]
      defaults: {indoor: false, offset: 0}
    season_best:
      purpose: get an athlete's best mark of one year
      wordings:
      - Give the top {season} time of {athlete} in the {event}[, {legal_wind}].
      - In {season}, how quick did {athlete} get over the {event}?
      - They say {athlete} was off form in {season}. Check that year's quickest {event}[, {legal_wind}].
      values:
        athlete: [Noah Lyles, Shelly-Ann Fraser-Pryce, Dina Asher-Smith, Letsile Tebogo, Marie-Josée Ta Lou]
        event: [[100m, hundred], [200m, half-lap], [60m, sixty]]
        season: {between: [2018, 2025]}
        legal_wind: [[true, wind-legal runs only], [false, wind-aided runs too]]
      defaults: {legal_wind: true, page: 1, offset: 0}
    wind_correct:
      purpose: convert a sprint time to still air
      wordings:
      - Strip a {w} m/s tailwind out of a {t} hundred[ run {alt}].
      - With {w} behind me on the gauge, what's my {t} really worth?
      - My daughter clocked {t} in the 100[ {alt}]. A rival's dad muttered about the +{w} breeze. What would it be on a calm day?
      values:
        t: {between: [9.7, 12.9], decimals: 2}
        w: {between: [0.3, 4.8], decimals: 1}
        alt: [[0, at sea level], [1609, a mile above the sea], [1000, a kilometre up], [2000, two kilometres up]]
      defaults: {alt: 0}
    combined_events_points:
      purpose: score one mark in the decathlon or heptathlon
      wordings:
      - Score {metres} m in the {discipline} for the {table}.
      - In a {table}, how many points is a {discipline} of {metres} metres?
      - The scoreboard has died at our {table}. Someone just did {metres} in the {discipline}. What do I write down?
      values:
        discipline: [[LJ, long jump], [SP, shot put], [PV, pole vault]]
        metres: {between: [4.0, 7.9], decimals: 2}
        table: [decathlon, heptathlon]
    marathon_finisher:
      purpose: look up a runner's result in a city marathon
      wordings:
      - Look up runner {bib} at {race} {edition}[, {splits}].
      - How did number {bib} do in the {edition} {race} Marathon?
      - My colleague claims he broke 3 hours at {race} in {edition}. His photo shows {bib} on his vest. Get the result[ {splits}].
      values:
        race: [Boston, Berlin, London, Chicago, Tokyo, Valencia]
        edition: {between: [1998, 2025]}
        bib: number
        splits: [[true, with the splits], [false, finish time only]]
      defaults: {splits: false, clock: chip, verbose: false}
    EntryStandard_Get:
      purpose: get the qualifying mark for a championship
      wordings:
      - Give the marks that {division} need in {events} for the {yr} {meet}.
      - To make the {meet} in {yr}, what must {division} achieve in {events}?
      - I coach {division} in {events}. We're dreaming of the {yr} {meet}. Where's the bar for entry?
      values:
        meet: [[OG, Olympics], [WCH, World Championships], [ECH, Europeans], [CWG, Commonwealth Games]]
        yr: {between: [2012, 2028]}
        events: {several: [high jump, javelin, 400m hurdles, steeplechase, hammer, 20km walk]}
        division: [[W, women], [M, men]]
    relay_lineup:
      purpose: name the runners of a relay team in an Olympic final
      wordings:
      - Name who ran[ the {leg} leg of] the {relay} for {noc} at the {games} Olympics.
      - At the {games} Games, who carried the baton for {noc} in the {relay}?
      - I have a signed photo of the {relay} squad of {noc} from {games}. I can't read the scrawl. Who's on it[ for the {leg} leg]?
      values:
        noc: [[JAM, Jamaica], [USA, the United States], [GBR, Britain], [NED, the Netherlands], [BAH, the Bahamas], [NGR, Nigeria]]
        games: [1996, 2000, 2008, 2012, 2016, 2024]
        relay: [[4x100, sprint relay], [4x400, mile relay]]
        leg: [[1, lead-off], [2, second], [3, third], [4, anchor]]
      defaults: {use_cache: true}
    throws_series_rank:
      purpose: say where a series of throws would have placed at past championships
      wordings:
      - Place {implement} throws of {throws_m} m in the {against_year} world final.
      - Against the {against_year} field, where would {throws_m} metres in the {implement} finish?
      - Training went well today with the {implement}. I hit {throws_m}. Would that have medalled at the worlds of {against_year}?
      values:
        throws_m: {several: {between: [55.0, 72.0], decimals: 2}}
        implement: [[DT, discus], [HT, hammer], [JT, javelin]]
        against_year: {between: [1983, 2023]}
    age_grade_target:
      purpose: find the time that earns an age-graded score
      wordings:
      - Find the time over {dist_km} that gives a {sex} of {age} a {score_pct}% grade.
      - To score {score_pct}% in {dist_km}, how fast must a {age}-year-old {sex} go?
      - I'm a {sex}, just turned {age}. Our club gives a badge for {score_pct} percent on the masters tables. What's that for {dist_km}?
      values:
        score_pct: {between: [55.0, 92.0], decimals: 1}
        age: {between: [35, 85]}
        dist_km: [[5, a 5K], [10, a 10K], [21.0975, a half marathon], [42.195, a marathon]]
        sex: [[F, woman], [M, man]]
      defaults: {locale: en-US}
motorsport:
  split: train
  questions:
  - Is it the car or the driver?
  - Why do winners spray champagne?
  - Should racing go fully electric?
  functions:
    gp_pole_sitter:
      purpose: say who qualified first for a Grand Prix
      wordings:
      - Name who was on pole at the {season} {gp} Grand Prix[, {laptime}].
      - In {season}, who started the {gp} GP at the front?
      - I was in the stands for qualifying at the {gp} race in {season}. Remind me who topped it[, {laptime}].
      values:
        gp: [Monaco, Italian, Japanese, Brazilian, Belgian, Hungarian]
        season: {between: [1988, 2024]}
        laptime: [[true, and the time set], [false, never mind the time]]
      defaults: {laptime: false}
    gp_podium:
      purpose: say who finished in the top three of a Grand Prix
      wordings:
      - Name the first three home at the {season} {gp} Grand Prix[, {gaps}].
      - Who got the trophies at the {gp} GP of {season}?
      - My tape of the {season} {gp} race runs out 4 laps early. Tell me who ended up on the rostrum[, {gaps}].
      values:
        gp: [British, Canadian, Australian, Spanish, San Marino, German]
        season: {between: [1985, 2006]}
        gaps: [[true, with the time gaps], [false, names only]]
      defaults: {gaps: false, use_cache: true}
    circuit_lap_record:
      purpose: get a track's fastest lap
      wordings:
      - Get the quickest lap of {track} in {class}.
      - For {class}, what's the time to beat at {track}?
      - I've put 90 hours into {track} on my simulator. What's the real benchmark for {class}?
      values:
        track: [Spa-Francorchamps, Nürburgring Nordschleife, Laguna Seca, Suzuka, Mount Panorama, Interlagos]
        class: [[f1, Formula One], [gt3, GT3], [motogp, top-class bikes], [production, road-legal cars]]
      defaults: {layout: current, timeout_ms: 5000}
    pitStopLog:
      purpose: list a driver's pit stops in a race
      wordings:
      - List the stops of {driverCode} in round {race.round} of {race.year}[, {tyres}].
      - In {race.year}, on which laps did {driverCode} box at race number {race.round}?
      - I still think the team threw away round {race.round} in {race.year}. Show me when {driverCode} came in[, {tyres}].
      values:
        driverCode: [[HAM, Hamilton], [VER, Verstappen], [ALO, Alonso], [LEC, Leclerc], [NOR, Norris], [SAI, Sainz]]
        race.year: {between: [2019, 2024]}
        race.round: {between: [1, 17]}
        tyres: [[true, and the rubber fitted], [false, without tyre details]]
      defaults: {tyres: false}
    rally_stage_times:
      purpose: get the times of a rally's special stage
      wordings:
      - Get stage {ss} of the {year} {rally} rally[ for {crews}].
      - On the {rally} rally in {year}, who was quick through SS{ss}?
      - I marshalled stage {ss} in {year} and never saw a timesheet. It was the {rally} event.[ I'm curious about {crews}.]
      values:
        rally: [Monte Carlo, Safari, Finland, Acropolis, Tour de Corse, Wales]
        year: {between: [1985, 2024]}
        ss: {between: [1, 22]}
        crews: {several: [Loeb, Ogier, McRae, Mäkinen, Rovanperä, Sainz]}
      defaults: {cumulative: false}
    lemans_entries:
      purpose: search the cars that entered the Le Mans 24 Hours
      wordings:
      - List Le Mans cars by {marques} from {y0} to {y1}[ {finished}].
      - Up to {y1}, what did {marques} run at Le Mans, starting from {y0}?
      - My model shelf covers Le Mans between {y0} and {y1}. I'm short on {marques}. Which entries were there[ with number {car_no}]?
      values:
        marques: {several: [Porsche, Ferrari, Matra, Jaguar, Mazda, Peugeot, Aston Martin]}
        y0: {between: [1950, 1979]}
        y1: {between: [1980, 2024]}
        finished: [[true, that saw the flag], [false, that broke down]]
        car_no: {between: [1, 99]}
    driver_win_rate:
      purpose: find drivers who won more than a share of their starts
      wordings:
      - List {series} drivers[, {active},] who won over {ratio} of the time.
      - Who has a strike rate above {ratio} in {series}[ from {min_starts} starts or more]?
      - Total wins flatter long careers. For {series}, show me those victorious in {ratio} of their outings or better[, {active}].
      values:
        ratio: {between: [5, 40], form: percent}
        series: [[F1, Formula One], [INDY, IndyCar], [CUP, NASCAR], [WRC, world rallying]]
        min_starts: {between: [10, 150]}
        active: [[true, still racing], [false, past or present]]
      defaults: {min_starts: 20, active: false, output: json}
    rescore_season:
      purpose: recompute a championship under another year's points system
      wordings:
      - Rescore the {results_year} F1 season with {rules_year} points[ for the {title}].
      - Under the {rules_year} system, who'd have been F1 champion in {results_year}[ with the worst {drop_worst} results dropped]?
      - My mate says the scoring robbed his hero. Apply the rules of {rules_year} to the races of {results_year}[, {title} table].
      values:
        results_year: {between: [1960, 2024]}
        rules_year: [1950, 1961, 1991, 2003, 2010]
        title: [drivers, [constructors, teams]]
        drop_worst: {between: [2, 5]}
      defaults: {title: drivers, drop_worst: 0, locale: en-US}
    stint_compare:
      purpose: rank a run of laps against a real race's field
      wordings:
      - Set laps of {laps_s} seconds against the {yr} field at {venue}[, ignoring any beyond {cutoff_pct}% of the best].
      - At {venue} in {yr}, where would a driver lapping in {laps_s} seconds have run?
      - I did a stint of {venue} on my rig last night. The clock showed {laps_s}.[ Use a {cutoff_pct} percent cut.] How does that stack up with the real {yr} race?
      values:
        laps_s: {several: {between: [78.0, 96.0], decimals: 1}}
        venue: [Monza, Silverstone, Zandvoort, Imola, Hungaroring]
        yr: {between: [2005, 2024]}
        cutoff_pct: {between: [102, 115]}
      defaults: {cutoff_pct: 107}
tabletop:
  split: train
  questions:
  - Why does Monopoly cause so many rows?
  - Is poker luck or skill?
  - How do I get my family to play more games?
  functions:
    game_setup:
      purpose: explain how to lay out a board game before play
      wordings:
      - Lay out {game} for {players}[, {with_expansion}].
      - With {players} playing, what goes where at the start of {game}?
      - The rule book of {game} has vanished. It'll be {players} tonight[, {with_expansion}]. How do we get the table ready?
      values:
        game: [Catan, Ticket to Ride, Carcassonne, Pandemic, 7 Wonders, Terraforming Mars]
        players: [[2, a couple], [3, a trio], [4, two couples], [5, five of us]]
        with_expansion: [[true, expansion included], [false, base box only]]
      defaults: {with_expansion: false}
    game_end_scoring:
      purpose: explain how a board game is scored at its end
      wordings:
      - Explain the final tally in {game}[, {tiebreak}].
      - How do you tot up who won {game}?
      - We've played {game} for 2 hours and the last turn is done. Tell us what counts for points[, {tiebreak}].
      values:
        game: [Wingspan, Azul, Agricola, Scythe, Splendor, Everdell]
        tiebreak: [[true, and how a draw is settled], [false, ignoring ties]]
      defaults: {tiebreak: false}
    poker_showdown:
      purpose: say which of two poker hands wins
      wordings:
      - Rule on my {hero} against his {villain}[ in {variant}].
      - If she shows {villain} and I have {hero}, who takes the pot?
      - 'There''s 60 in the middle and we''ve stopped the game.[ It''s {variant}.] Across the table: {villain}. In my hand: {hero}.'
      values:
        hero: [flush, straight, [two_pair, two pairs], [trips, three of a kind], [full_house, full house]]
        villain: [flush, straight, [quads, four of a kind], [trips, a set], [full_house, a boat]]
        variant: [[holdem, Texas hold'em], [short_deck, six-plus], [omaha, Omaha]]
      defaults: {variant: holdem, page: 1}
    bridge_contract_score:
      purpose: score a contract in duplicate bridge
      wordings:
      - Score {level} {strain}[ {dbl}], {vul}, taking {tricks} tricks.
      - We took {tricks} tricks, {vul}, in {level} {strain}[ {dbl}]. What's that worth?
      - Board 17 caused a fuss. Declarer was {vul} and won {tricks} tricks. The contract was {level} {strain}[ {dbl}].
      values:
        level: {between: [1, 6]}
        strain: [[S, spades], [H, hearts], [D, diamonds], [C, clubs], [NT, no trumps]]
        tricks: {between: [5, 13]}
        vul: [[true, vulnerable], [false, not vulnerable]]
        dbl: [[X, doubled], [XX, redoubled]]
      defaults: {dbl: none}
    mtg_rulings:
      purpose: get the official rulings on Magic cards
      wordings:
      - Get the judges' notes on {cards}[, {oracle}].
      - Has Wizards clarified how to play {cards}?
      - Our kitchen-table game has ground to a halt over {cards}. Fetch the official word[, {oracle}].
      values:
        cards: {several: [Lightning Bolt, Blood Moon, Sol Ring, Thassa's Oracle, Humility, Doubling Season]}
        oracle: [[true, with the current wording], [false, rulings alone]]
      defaults: {oracle: false}
    mtg_legality:
      purpose: check whether Magic cards are allowed in a format
      wordings:
      - Check {cards} against the {fmt} ban list[ for {on}].
      - In {fmt}, may I run {cards}?
      - I'm entering a {fmt} event[ on {on}]. My deck has {cards}. Will I get turned away?
      values:
        cards: {several: [Black Lotus, Brainstorm, Mana Crypt, Splinter Twin, Gitaxian Probe, Skullclamp]}
        fmt: [[edh, Commander], [modern, Modern], [legacy, Legacy], [pauper, Pauper]]
        'on': date
    scrabble_word_ok:
      purpose: check words against a Scrabble lexicon
      wordings:
      - Adjudicate {words} for Scrabble[ by the {lexicon} list].
      - Can you really play {words} in[ {lexicon}] Scrabble?
      - Gran is 40 points up and looking innocent. She has put down {words}. I challenge[, under {lexicon} rules].
      values:
        words: {several: [qi, zax, cwm, ok, muzjiks, qanat, euouae, yeet]}
        lexicon: [[CSW, British], [NWL, North American]]
      defaults: {lexicon: CSW}
    chess_games_between:
      purpose: find recorded chess games of two players
      wordings:
      - Find games with {white} as White against {black}[ where {result}].
      - When did {black} have the black pieces against {white}[ in {max_moves} moves or fewer]?
      - I'm preparing a club lecture on defence. I need {black} facing {white}, who should be the one moving first.[ Only games where {result}.]
      values:
        white: [Kasparov, Judit Polgár, Carlsen, Hou Yifan, Anand]
        black: [Karpov, Kramnik, Topalov, Nepomniachtchi, Ivanchuk]
        result: [[1-0, White won], [0-1, Black won], [draw, nobody won]]
        max_moves: {between: [20, 60]}
      defaults: {pgn: true}
    mahjongHandValue:
      purpose: give the value of a named mahjong hand
      wordings:
      - Value {pattern}[, {concealed},] under {ruleset} rules.
      - In {ruleset} mahjong, what does {pattern} pay[ {dealer}]?
      - I finally went out with {pattern}[, {concealed}]. We play the {ruleset} way. How much do I collect[ {dealer}]?
      values:
        pattern: [Thirteen Orphans, Seven Pairs, Big Three Dragons, All Simples, Nine Gates, Pure Straight]
        ruleset: [[riichi, Japanese], [hk, Hong Kong], [mcr, Chinese tournament]]
        concealed: [[true, all hidden], [false, with open melds]]
        dealer: [[true, as East], [false, as a non-dealer]]
      defaults: {concealed: false, dealer: false}
linguistics:
  split: train
  questions:
  - Does language shape thought?
  - Are emoji ruining writing?
  - Do animals have grammar?
  functions:
    etymon:
      purpose: trace a word's origin
      wordings:
      - Trace the roots of "{lemma}"[, {to_proto}].
      - Where does the word {lemma} come from?
      - A podcast told a suspiciously neat story about '{lemma}'. Give me its real derivation[, {to_proto}].
      values:
        lemma: [quarantine, ketchup, robot, nightmare, algebra, sabotage, tycoon]
        to_proto: [[true, right back to the reconstructed root], [false, only as far as written records go]]
      defaults: {to_proto: false}
    first_attested:
      purpose: find the earliest written use of a word
      wordings:
      - Date the first use of "{lemma}"[ as a {pos}][ - {quote}].
      - When did '{lemma}' first appear in print?
      - My editor thinks that "{lemma}" is an anachronism in chapter 9. Check how early it was written down[ - {quote}].
      values:
        lemma: [scientist, hello, teenager, cyberspace, boredom, selfie, weekend]
        pos: [["n", noun], [v, verb], [adj, adjective]]
        quote: [[true, and show the sentence], [false, the date is enough]]
      defaults: {quote: false, use_cache: true}
    cognates_across:
      purpose: list the relatives of an English word in other languages
      wordings:
      - List the cognates of "{word}" in {langs}[, {sound_laws}].
      - In {langs}, what shares an ancestor with '{word}'?
      - I want to show my class that languages are cousins. Take "{word}" and find its kin in {langs}[, {sound_laws}].
      values:
        word: [night, mother, three, water, heart, star]
        langs: {several: [[deu, German], [nld, Dutch], [san, Sanskrit], [lat, Latin], [rus, Russian], [ell, Greek]]}
        sound_laws: [[true, and explain the sound shifts], [false, forms only]]
      defaults: {sound_laws: false, use_cache: true}
    loanwords:
      purpose: list words that one language took from another
      wordings:
      - List[ {n}] words that {recipient} borrowed from {donor}[ for {semantic_fields}].
      - What has {donor} given to the vocabulary of {recipient}?
      - I'm learning {recipient} and already know some {donor}. Which words crossed into the one I'm learning[ in {semantic_fields}]?
      values:
        donor: [Arabic, Nahuatl, Old Norse, Malay, Yiddish, Persian]
        recipient: language
        semantic_fields: {several: [food, seafaring, law, clothing, science]}
        "n": {between: [5, 60]}
      defaults: {"n": 20}
    toIPA:
      purpose: transcribe English phonetically
      wordings:
      - Write "{utterance}" in phonetic symbols for a speaker of {accent}[, {narrow}].
      - In {accent} speech, what's the IPA for "{utterance}"?
      - 'I''m coaching an actor who needs to sound {accent}. The line is: "{utterance}". Transcribe it[ {narrow}].'
      values:
        utterance: [The sixth sheikh's sheep is sick, Mary had a merry marriage, I parked the car in the yard, 'Would you like a bottle of water?', Thirty-three thieves thought it through]
        accent: [[en-GB, southern English], [en-US, General American], [en-AU, Aussie], [en-IE, Dublin]]
        narrow: [[true, in fine detail], [false, phonemes only]]
      defaults: {narrow: false, stress: true}
    typology_feature:
      purpose: look up a structural feature of languages
      wordings:
      - Tell me {feature} in {languages}.
      - For {languages}, do you know {feature}?
      - I'm inventing a language and stealing from the best. Look at {languages} and report {feature}.
      values:
        languages: {several: [Basque, Georgian, Quechua, Tagalog, Welsh, Zulu, Inuktitut]}
        feature: [[word_order, where the verb goes], [case_count, how many cases there are], [tone, whether pitch changes meaning], [gender, how nouns are classed]]
    endangered_tongues:
      purpose: list languages with few speakers left
      wordings:
      - List languages of {country} with under {speakers_max} speakers[ {revival}].
      - Which languages are down to {speakers_max} people or fewer in {country}?
      - I have a grant to do fieldwork in {country}. It only covers communities below {speakers_max} speakers. What are the options[ {revival}]?
      values:
        speakers_max: {between: [100, 50000], form: rounded}
        country: country
        revival: [[true, that have a revival programme], [false, that nobody is reviving]]
    ngram_trend:
      purpose: chart how often phrases were used in books
      wordings:
      - Plot the use of {phrases} from {years.start} to {years.end}[, {case_sensitive}].
      - By {years.end}, how had {phrases} risen or fallen in print since {years.start}?
      - I have a hunch about fashions in wording. Graph {phrases} in books between {years.start} and {years.end}[, averaged over {smoothing} years].
      values:
        phrases: {several: [wireless, thou shalt, climate change, groovy, per cent, to-morrow]}
        years.start: {between: [1700, 1900]}
        years.end: {between: [1950, 2019]}
        smoothing: {between: [1, 9]}
        case_sensitive: [[true, minding capitals], [false, ignoring capitals]]
      defaults: {smoothing: 3, case_sensitive: false, output: json}
    vowel_from_formants:
      purpose: identify a vowel from its formants
      wordings:
      - Name the vowel with F1 {f1} and F2 {f2}[ and F3 {f3}].
      - If the second resonance is {f2} Hz and the first is {f1} Hz, what vowel is it?
      - I'm staring at a spectrogram[ of a {talker} speaking]. The upper band sits at {f2} Hz, the lower at {f1}. What sound is that?
      values:
        f1: {between: [250, 850]}
        f2: {between: [900, 2600]}
        f3: {between: [2650, 3400]}
        talker: [[adult_m, man], [adult_f, woman], [child, child]]
psychology:
  split: train
  questions:
  - Can people really change?
  - Why do we dream?
  - Is it strange to talk to yourself?
  functions:
    study_design:
      purpose: describe how a classic experiment was run
      wordings:
      - Describe the procedure of the {study} study[, {ethics}].
      - What did they actually do in the {study} experiment?
      - There's a 12-mark question on {study} every year. Take me through the method[, {ethics}].
      values:
        study: [Milgram obedience, Asch conformity, Robbers Cave, Bobo doll, Strange Situation, Little Albert]
        ethics: [[true, and the ethical objections], [false, leaving ethics aside]]
      defaults: {ethics: false}
    study_replications:
      purpose: report whether a finding held up when repeated
      wordings:
      - Check whether {finding} replicates[ in samples of {min_n} or more][, {prereg}].
      - Has {finding} survived being rerun[ since {since}]?
      - A trainer at work built a whole day on {finding}. I doubt that later labs got the same result. Look it up[, {prereg}].
      values:
        finding: [ego depletion, power posing, the marshmallow test, facial feedback, anchoring, elderly priming]
        min_n: {between: [100, 5000], form: rounded}
        prereg: [[true, preregistered attempts only], [false, any attempt]]
        since: {between: [2005, 2022]}
      defaults: {prereg: false}
    bias_from_example:
      purpose: name the cognitive bias that a remark shows
      wordings:
      - Name the mental trap in "{remark}"[, {remedy}].
      - '"{remark}" - which quirk of thinking is that?'
      - I caught myself saying '{remark}'. Tell me what psychologists call that[, {remedy}].
      values:
        remark: ['I''ve paid for the ticket, so I have to sit through it', I knew all along that it would fail, 'Red has come up five times, so black is due', 'I saw a crash on the news, so flying is unsafe', 'He''s handsome, so he''s probably honest']
        remedy: [[true, and how to counter it], [false, no advice needed]]
      defaults: {remedy: false, page: 1, offset: 0}
    milestones_at:
      purpose: list what children can usually do at an age
      wordings:
      - List what's typical for a child who is {months}[ in {areas}].
      - What should a little one be doing at {months}?
      - My niece is {months}[ and came {weeks_premature} weeks early]. I see her on Sunday. What can I expect[ in {areas}]?
      values:
        months: [[6, half a year old], [12, a year old], [18, a year and a half], [24, two years old], [36, three years old], [9, nine months old]]
        areas: {several: [speech, movement, play, social skills, problem solving]}
        weeks_premature: {between: [2, 12]}
      defaults: {weeks_premature: 0}
    scale_norms:
      purpose: turn a questionnaire score into a percentile
      wordings:
      - Norm a {instrument} score of {raw} for a[ {respondent.sex}] {respondent.age}-year-old.
      - At age {respondent.age}, is {raw} high on the {instrument} scale?
      - Participant 7 is {respondent.age}[ and {respondent.sex}]. The {instrument} form adds up to {raw}. How does that compare with others?
      values:
        instrument: [[RSES, Rosenberg self-esteem], [PSS, perceived stress], [SWLS, life satisfaction], [UCLA, loneliness]]
        raw: {between: [10, 30]}
        respondent.age: {between: [18, 80]}
        respondent.sex: [[f, female], [m, male]]
      defaults: {norm_set: us}
    traitHeritability:
      purpose: get twin-study estimates of how heritable traits are
      wordings:
      - Get the genetic share of {traits}[ in {lifeStage}][ with a {ciLevel} interval].
      - How much of {traits} is down to genes[ among {lifeStage}]?
      - My twin and I are nothing alike. What does research say about inheriting {traits}?[ Give {ciLevel} bounds.]
      values:
        traits: {several: [extraversion, neuroticism, working memory, risk taking, religiosity, handedness]}
        lifeStage: [[child, children], [adolescent, teenagers], [adult, grown-ups]]
        ciLevel: {between: [80, 99], form: percent}
      defaults: {ciLevel: 0.95, timeout_ms: 5000}
    therapy_evidence:
      purpose: summarise trials of a talking therapy for a condition
      wordings:
      - Sum up the trials of {modality} for {condition}[ against {versus}][, dropping any with over {max_dropout_pct}% attrition].
      - For {condition}, does {modality} work[ when {remote}]?
      - Our service is reviewing what it offers for {condition}. One proposal is {modality}[, {remote}]. What does the research show?
      values:
        modality: [[CBT, cognitive behavioural therapy], [DBT, dialectical behaviour therapy], [ACT, acceptance and commitment therapy], [IPT, interpersonal therapy]]
        condition: [insomnia, panic attacks, depression, social anxiety, chronic pain, binge eating]
        versus: [[waitlist, no treatment], [medication, pills], [tau, usual care]]
        max_dropout_pct: {between: [10, 40]}
        remote: [[true, delivered online], [false, delivered face to face]]
    pool_effect_sizes:
      purpose: combine the effect sizes of several studies
      wordings:
      - Meta-analyse effects of {ds} with a {conf}% interval[, {forest}].
      - At {conf} percent confidence, what do results of d = {ds} add up to[ in a {model} analysis]?
      - I've read every paper on mindfulness in schools. They report {ds}. Give me one overall figure with {conf}% bounds[, {forest}].
      values:
        ds: {several: {between: [0.05, 1.2], decimals: 2}}
        conf: {between: [80, 99]}
        model: [[fixed, common-effect], [random, random-effects]]
        forest: [[true, and draw the forest plot], [false, numbers only]]
      defaults: {model: random, forest: false, output: json}
anatomy:
  split: train
  questions:
  - Why are humans so badly designed?
  - Why do we get goosebumps at music?
  - How do medical students memorise it all?
  functions:
    muscle_origin:
      purpose: give the fixed attachment of a muscle
      wordings:
      - Give the origin of the {muscle}[, {image}].
      - Where does the {muscle} arise?
      - My spotter exam is at 2. I keep forgetting where the {muscle} starts from, so tell me[, {image}].
      values:
        muscle: [biceps brachii, sartorius, sternocleidomastoid, gluteus medius, flexor carpi ulnaris, soleus]
        image: [[true, with a picture], [false, text only]]
      defaults: {image: false}
    muscle_insertion:
      purpose: give the moving attachment of a muscle
      wordings:
      - Give the insertion of the {muscle}[, {action}].
      - Onto what does the {muscle} pull at its far end?
      - I'm training as a massage therapist. I know where the {muscle} begins. Tell me where it ends[, {action}].
      values:
        muscle: [deltoid, psoas major, tibialis anterior, masseter, latissimus dorsi, supraspinatus]
        action: [[true, and the movement it makes], [false, without its action]]
      defaults: {action: false}
    nerve_supply:
      purpose: name the nerves that serve body parts
      wordings:
      - Name what innervates the {structures}[ for {fibres}][, {roots}].
      - Which nerves run to the {structures}[ for {fibres}]?
      - The consultant quizzes us on every round. Tomorrow it's the nerves to the {structures}, so prime me[, {roots}].
      values:
        structures: {several: [diaphragm, tongue, thumb, trapezius, cornea, little toe, larynx]}
        fibres: [[motor, movement], [sensory, feeling]]
        roots: [[true, with the spinal levels], [false, names only]]
      defaults: {fibres: both, roots: false}
    blood_supply:
      purpose: name the vessels that serve an organ
      wordings:
      - Name the vessels carrying blood {flow} the {organ}[, {variants}].
      - How does blood get {flow} the {organ}?
      - I'm drawing the {organ} for a textbook. I need the pipes that run {flow} it[, {variants}].
      values:
        organ: [liver, spleen, thyroid, pancreas, retina, femoral head]
        flow: [[arterial, into], [venous, out of]]
        variants: [[true, unusual patterns too], [false, the textbook pattern only]]
      defaults: {variants: false}
    Joint_RangeOfMotion:
      purpose: get the normal range of a joint's movement
      wordings:
      - Tell me how far a healthy {joint} can {motion}[ at age {age}].
      - How many degrees should the {joint} {motion}[ {passive}]?
      - I'm 6 weeks out of a brace[ and {age} years old]. The physio wants my {joint} to {motion} normally. What's normal[ {passive}]?
      values:
        joint: [shoulder, hip, wrist, ankle, neck]
        motion: [[flexion, bend], [extension, straighten back], [rotation, twist], [abduction, swing out sideways]]
        age: {between: [8, 90]}
        passive: [[true, when someone else moves it], [false, under its own power]]
      defaults: {passive: false, use_cache: true}
    stature_from_bone:
      purpose: estimate height from long bones
      wordings:
      - Estimate heights from {bone} lengths of {lengths_cm} cm[, all from {sex}].
      - With measurements of {lengths_cm} cm for the {bone}, how tall were these[ {sex}] in life?
      - 'The teaching collection has a drawer with no labels. Each {bone} got measured: {lengths_cm} cm. What statures do they suggest?'
      values:
        bone: [[femur, thigh bone], [tibia, shin bone], [humerus, upper arm bone], [fibula, calf bone]]
        lengths_cm: {several: {between: [30.0, 48.0], decimals: 1}}
        sex: [[female, women], [male, men]]
      defaults: {sex: unknown, equation: trotter}
    anatomic_route:
      purpose: trace the path between two places in the body
      wordings:
      - Trace the way from the {from_site} to the {to_site}[ through {via}].
      - How does something reach the {to_site} from the {from_site}[ by {via}]?
      - I'm writing a children's book about a tiny submarine. It must end up in the {to_site}, having set off in the {from_site}. What does it pass?
      values:
        from_site: [left ventricle, big toe, small intestine, right hand, placenta]
        to_site: [brain, kidney, lungs, liver, spleen]
        via: [[blood, the bloodstream], [lymph, the lymphatics], [nerve, the nerves]]
      defaults: {via: blood, locale: en-US}
    variant_prevalence:
      purpose: list anatomical variations rarer than a given frequency
      wordings:
      - List quirks of the {body_region}[ involving {tissues}] found in under {below_pct}% of people.
      - What do fewer than {below_pct} percent of us have in the {body_region}?
      - We found something odd in the dissection room. It was in the {body_region}[, among the {tissues}]. Show me oddities with a frequency below {below_pct}%.
      values:
        body_region: [[upper_limb, arm], [lower_limb, leg], [thorax, chest], [abdomen, belly], [head_neck, head and neck]]
        below_pct: {between: [0.5, 20.0], decimals: 1}
        tissues: {several: [muscles, arteries, bones, nerves, tendons]}
      defaults: {min_studies: 2}
lodging:
  split: train
  questions:
  - Why do hotels skip the thirteenth floor?
  - Is it rude to leave a hotel bed unmade?
  - How did motels get their name?
  functions:
    Hotel_HoldRoom:
      purpose: hold a hotel room for a stay, without payment
      wordings:
      - Put a {roomCode} room aside at {property} for {nights} from {arrive}[, {bkfst}].
      - Could {property} keep me a {roomCode} room[ {bkfst}], starting {arrive}, for {nights}?
      - The builders are taking our roof off, so we need somewhere for {nights}. Reserve a {roomCode} room from {arrive}[ {bkfst}]. We liked {property} last time.
      values:
        property: [The Gresham Arms, Hotel zur Alten Post, Inn at Pelican Cove, Ryokan Kiyomizu-so, Le Relais des Trois Ponts, Quay 21 Suites]
        arrive: date
        nights: [[7, a week], [14, a fortnight], [1, a single night], [3, three nights], [21, three weeks]]
        roomCode: [[SGL, single], [DBL, double], [TWN, twin], [FAM, family]]
        bkfst: [[true, with breakfast], [false, without any meals]]
      defaults: {bkfst: false}
    request_late_checkout:
      purpose: ask to keep a hotel room past the usual hour of departure
      wordings:
      - Push the checkout on {conf} back to {hhmm}.
      - Any chance we could stay in the room until {hhmm}? The booking is {conf}.
      - Our flight isn't till the evening and the baby needs a nap. For reservation {conf}, ask if we can leave at {hhmm}.
      values:
        conf: code
        hhmm: [["1300", 1 pm], ["1430", half past two in the afternoon], ["1200", noon], ["1600", 4 pm], ["1515", 3.15 pm]]
      defaults: {page: 1, verbose: false}
    request_early_checkin:
      purpose: ask for a hotel room to be ready before the usual hour
      wordings:
      - Bring the check-in on {conf} forward to {hhmm}[, {store_bags}].
      - Could you let us into the room at {hhmm}[, {store_bags}]? It's under {conf}.
      - We're coming off a red-eye with booking {conf}. Ask whether we can arrive at {hhmm}[, {store_bags}].
      values:
        conf: code
        hhmm: [["0900", 9 am], ["1030", half past ten in the morning], ["1200", noon], ["0700", 7 am], ["0815", 8.15 am]]
        store_bags: [[true, and hold our luggage if it isn't free yet], [false, but we'll keep our luggage with us]]
      defaults: {store_bags: false}
    housekeeping_send:
      purpose: have items brought to a guest's room
      wordings:
      - Bring {items} up to {room}[, and {knock}].
      - Could room {room} get {items}?[ Please {knock}.]
      - Hi, it's the couple in {room} again, sorry. We're missing {items}.[ Just {knock}.]
      values:
        room: {between: [101, 948]}
        items: {several: [bath towels, feather-free pillows, coat hangers, shampoo, ironing board, decaf pods, slippers]}
        knock: [[true, knock when you get here], [false, leave it all outside quietly]]
      defaults: {knock: true}
    guestbookSign:
      purpose: leave an entry in a guesthouse's visitors' book
      wordings:
      - Write "{entry}" in the visitors' book at {house}[, from {signed}].
      - Can you add a note[ from {signed}] to the {house} guestbook saying "{entry}"?
      - 'We drove off from {house} and forgot to sign the book. Put this in it[ on behalf of {signed}]: {entry}'
      values:
        house: [Bramblewick Cottage, Casa do Miradouro, The Old Signal Box, Tŷ Gwyn B&B, Mrs. Abernathy's Rooms]
        entry: [We came for one night and stayed for four., 'Best marmalade north of the border, and we''ll be back!', 'The stairs creak, but the view makes up for it.', Thank you for drying our boots., Slept better than I have in years.]
        signed: first
      defaults: {locale: en-US}
    revpar:
      purpose: compute revenue per available room
      wordings:
      - Work out RevPAR at {occ} full and ${adr} a night.
      - If rooms go for {adr} on average and we fill {occ} of them, what does each available room earn?
      - The owner visits on Thursday and wants RevPAR. We ran at {occ} last month. Guests typically paid {adr}.
      values:
        adr: {between: [59.0, 420.0], decimals: 2}
        occ: {between: [35, 98], form: percent}
    swap_guest_room:
      purpose: move a checked-in guest to another room
      wordings:
      - Shift the guest in {vacate} over to {occupy}[ because of {reason_code}].
      - Can you give {occupy} to the people who are now in {vacate}[, given {reason_code}]?
      - Front desk here, and it's been a long night. {occupy} has just been cleaned, so put the family from {vacate} in there.[ They complained about {reason_code}.]
      values:
        vacate: {between: [101, 948]}
        occupy: {between: [101, 948]}
        reason_code: [[NOISE, the racket from the street], [HVAC, the broken air conditioning], [ACCESS, trouble with the stairs], [ODOUR, a smell of smoke]]
    loyalty_points_to_nights:
      purpose: find how many free hotel nights a points balance buys
      wordings:
      - Turn {pts} points into free nights in {destination}[ at {tier} status] and tell me how many I get.
      - How long could I stay in {destination} on {pts} points[ as a {tier} member]?
      - Years of work trips have left me with {pts} hotel points[ and {tier} status]. I fancy {destination}. How many nights is that?
      values:
        pts: {between: [20000, 2500000], form: rounded}
        destination: city
        tier: [base, silver, gold, diamond]
      defaults: {tier: base, blackout_ok: false}
    hotels_with_facilities:
      purpose: list hotels that have all the given facilities
      wordings:
      - List hotels within {where.radius_km} km of central {where.city} with {must_have}[, {min_stars} stars or better].
      - Which hotels[ of at least {min_stars} stars] offer {must_have} no more than {where.radius_km} km from the middle of {where.city}?
      - Dad is fussy about where he sleeps and insists on {must_have}. We're going to {where.city} and can be {where.radius_km} km out at most. What hotels fit?
      values:
        where.city: city
        where.radius_km: {between: [1, 25]}
        must_have: {several: [rooftop pool, sauna, roll-in shower, free parking, 24-hour gym, kitchenette]}
        min_stars: {between: [2, 5]}
railways:
  split: train
  questions:
  - Why do trains have different gauges?
  - Is it nicer to face forwards on a train?
  - What makes leaves on the line so slippery?
  functions:
    departure_board:
      purpose: show the trains about to leave a station
      wordings:
      - Show what's leaving {stn}[ in the next {window_min}].
      - Which trains go out of {stn} soon[, say within the next {window_min}]?
      - I've missed my connection and I'm stuck at {stn} with a cold coffee. Pull up the departures[ for the coming {window_min}].
      values:
        stn: [Crewe, Köln Messe-Deutz, Lyon Part-Dieu, Berwick-upon-Tweed, Roma Tiburtina, Utrecht Centraal]
        window_min: [[30, half hour], [120, two hours], [15, quarter of an hour], [90, hour and a half]]
      defaults: {window_min: 60}
    arrival_board:
      purpose: show the trains about to reach a station
      wordings:
      - Show what's due into {stn}[ in the next {window_min}].
      - Which trains get in to {stn} soon[, say within the next {window_min}]?
      - I'm collecting my aunt from {stn} and her phone is off. Pull up the arrivals[ for the coming {window_min}].
      values:
        stn: [Crewe, Köln Messe-Deutz, Lyon Part-Dieu, Berwick-upon-Tweed, Roma Tiburtina, Utrecht Centraal]
        window_min: [[30, half hour], [120, two hours], [15, quarter of an hour], [90, hour and a half]]
      defaults: {window_min: 60, offset: 0, verbose: false}
    Rail_ReserveSleeper:
      purpose: reserve a berth on a night train
      wordings:
      - Get me a {accom} on the sleeper from {board} to {alight} on {night}[, {bunk} bed].
      - Can I have a {accom}[ and the {bunk} bed] on the night train into {alight} that leaves {board} on {night}?
      - I've given up flying. On {night} I'd like to fall asleep in a {accom} and wake up in {alight}. I'll be starting in {board}.
      values:
        board: city
        alight: city
        night: date
        accom: [[couchette6, six-bunk couchette], [couchette4, four-bunk couchette], [private, cabin to myself], [deluxe, cabin with its own shower]]
        bunk: [[lower, bottom], [upper, top]]
      defaults: {women_only: false}
    delayRepay:
      purpose: claim compensation for a late train
      wordings:
      - Claim for ticket {ticketRef}, which cost {farePaid}, as we ran {minutesLate} late.[ Pay it {payout}.]
      - My train was {minutesLate} behind, so can I get some of my £{farePaid} back[, paid {payout}]? The ticket is {ticketRef}.
      - Signal failure again. I paid {farePaid} for {ticketRef} and sat in a field for {minutesLate}. Put in for compensation.
      values:
        ticketRef: code
        minutesLate: [[60, an hour], [30, half an hour], [45, three quarters of an hour], [120, two hours], [90, an hour and a half]]
        farePaid: {between: [6.5, 210.0], decimals: 2}
        payout: [[bank, straight into my account], [voucher, as travel credit], [donate, to a good cause]]
      defaults: {payout: bank}
    season_ticket_price:
      purpose: price a rail season ticket
      wordings:
      - Price the {validity} pass from {home_station} to {work_station}[, {first_class}].
      - What's the {validity} ticket into {work_station}[ in {first_class}] for someone living by {home_station}?
      - My new job is next to {work_station}, and I dread the cost. I'd get on at {home_station}. Look up the {validity} season.
      values:
        home_station: [Didcot Parkway, St Albans City, Hebden Bridge, Leighton Buzzard, Three Bridges]
        work_station: [London Blackfriars, Reading, Leeds, Milton Keynes Central, Manchester Victoria]
        validity: [[P7D, weekly], [P1M, monthly], [P3M, quarterly], [P1Y, annual]]
        first_class: [[true, first class], [false, standard class]]
      defaults: {first_class: false, offset: 0}
    rail_lost_property:
      purpose: report something left on a train
      wordings:
      - Log a lost {what} on the {terminus} train[, coach {coach}], and reply to {contact_email}.
      - Could you report my {what}, left[ in coach {coach}] on the service to {terminus}? I'm at {contact_email}.
      - Write to {contact_email} if it turns up. I jumped off the {terminus} train in a rush and forgot my {what}.
      values:
        what: [green canvas holdall with a broken zip, child's violin in a blue case, tortoiseshell reading glasses, silver laptop covered in stickers, walking stick with a duck's head]
        terminus: city
        contact_email: email
        coach: [A, B, C, D, F, H]
    book_station_assistance:
      purpose: arrange help at a station for a disabled passenger
      wordings:
      - Arrange {needs} for {passenger} at {station}, {meet_at} on {day}.
      - On {day}, could staff at {station} meet {passenger} at {meet_at} and provide {needs}?
      - '{passenger} is travelling alone for the first time since the operation and will need {needs}. The taxi gets to {station} at {meet_at} on {day}.'
      values:
        passenger: person
        station: [York, Bristol Temple Meads, Gare du Nord, Edinburgh Waverley, Antwerpen-Centraal]
        day: date
        meet_at: time
        needs: {several: [[ramp, a boarding ramp], [guide, sighted guiding], [luggage, a hand with the bags], [buggy, a ride to the platform]]}
    formation:
      purpose: give a train's coach order
      wordings:
      - List the carriages of {headcode} from front to back.
      - Which end of train {headcode} is the buffet car?
      - I've got a pram and two minutes to change. Tell me how the coaches are arranged on {headcode}.
      values:
        headcode: [1A23, 9M50, 2K07, 1S16, 5Z88, 1P44]
ferries:
  split: train
  questions:
  - Why do people get seasick?
  - What was the first car ferry like?
  - Should I tip the crew of a ferry?
  functions:
    ferry_book_vehicle:
      purpose: book a vehicle onto a ferry crossing
      wordings:
      - 'Book my van on {route} for {sail_date}: {vehicle.length_m} m long, {vehicle.height_m} m high, {pax} on board[, {trailer}].'
      - Can you get a party of {pax} and a vehicle {vehicle.height_m} m tall by {vehicle.length_m} m long onto the {route} boat on {sail_date}?
      - We're driving down on {sail_date}, {pax} in all[, {trailer}]. With the roof box we stand {vehicle.height_m} metres, and it's {vehicle.length_m} bumper to bumper. Reserve {route}.
      values:
        route: [[DOV-CQF, Dover to Calais], [HEL-TLL, Helsinki to Tallinn], [DUB-HLY, Dublin to Holyhead], [WLG-PCN, Wellington to Picton], [BCN-PMI, Barcelona to Palma]]
        sail_date: date
        vehicle.length_m: {between: [3.5, 9.0], decimals: 1}
        vehicle.height_m: {between: [1.4, 3.4], decimals: 1}
        pax: {between: [1, 7]}
        trailer: [[true, towing a trailer], [false, not towing anything]]
      defaults: {trailer: false, output: json}
    ferry_book_foot:
      purpose: book walk-on passengers onto a ferry
      wordings:
      - Get foot passenger tickets to {island} on {sail_date} for {adults} adults[ and {minors} kids].
      - Can {adults} adults[ with {bikes} bicycles] walk on to the {island} boat on {sail_date}? Book it if so.
      - We're leaving the car on the mainland on {sail_date}. Buy the crossing to {island} for[ {minors} children and] {adults} grown-ups.
      values:
        island: [Arran, Inis Mór, Hydra, Vlieland, Rottnest, Île de Ré]
        sail_date: date
        adults: {between: [1, 6]}
        minors: {between: [2, 5]}
        bikes: {between: [2, 4]}
      defaults: {minors: 0, bikes: 0}
    firstSailing:
      purpose: get the earliest boat of the day from a pier
      wordings:
      - Give me the first boat out of {pier} on a {dow}.
      - How early on a {dow} can I sail from {pier}?
      - I start a shift across the water at dawn every {dow}. When do the ferries begin at {pier}?
      values:
        pier: [Oban, Tsawwassen, Piraeus Gate E7, Circular Quay, Anacortes, Kadıköy]
        dow: [[MON, Monday], [TUE, Tuesday], [WED, Wednesday], [FRI, Friday], [SAT, Saturday], [SUN, Sunday]]
      defaults: {page: 1}
    lastSailing:
      purpose: get the latest boat of the day from a pier
      wordings:
      - Give me the last boat out of {pier} on a {dow}.
      - How late on a {dow} can I sail from {pier}?
      - Dinner may drag on this {dow} and I don't want to be stranded. When do the ferries stop at {pier}?
      values:
        pier: [Oban, Tsawwassen, Piraeus Gate E7, Circular Quay, Anacortes, Kadıköy]
        dow: [[MON, Monday], [TUE, Tuesday], [WED, Wednesday], [FRI, Friday], [SAT, Saturday], [SUN, Sunday]]
    upgrade_to_cabin:
      purpose: add a cabin to an overnight crossing that is already booked
      wordings:
      - Add a {berths}-bed cabin {outside} to crossing {booking}.
      - Could we get a cabin {outside} that sleeps {berths}[, on deck {deck_pref}]? Our reference is {booking}.
      - I can't face a night in a reclining seat. Change {booking} so we have {berths} bunks in a room {outside}.
      values:
        booking: code
        berths: [[2, two], [3, three], [4, four]]
        outside: [[true, with a sea view], [false, without a window]]
        deck_pref: {between: [5, 10]}
    island_hop_pass:
      purpose: quote a multi-island ferry pass
      wordings:
      - Quote a[ {concession}] hopper pass covering {islands}, good for {valid_days}.
      - What would {valid_days} of unlimited boats to {islands} cost[ at the {concession} rate]?
      - Exams are over and I have {valid_days} free. I want to see {islands}. Price the ferry pass.
      values:
        islands: {several: [Naxos, Paros, Folegandros, Milos, Sifnos, Amorgos, Koufonisia]}
        valid_days: [[7, a week], [14, two weeks], [10, ten days], [21, three weeks]]
        concession: [student, senior, resident]
      defaults: {timeout_ms: 5000, verbose: false}
    SailingAlerts_Subscribe:
      purpose: send a text when sailings on a vessel are cancelled or delayed
      wordings:
      - Text {msisdn} whenever {vessel} is disrupted[ by {threshold_min} minutes or more].
      - Can I get warnings about {vessel} being held up on {msisdn}?
      - Gales are coming and I rely on {vessel} to get to work. My mobile is {msisdn}, so keep me posted.[ Don't bother under {threshold_min} minutes.]
      values:
        vessel: [MV Isle of Lewis, Spirit of Tasmania II, Stena Hollandica, Queen of Oak Bay, MS Silja Serenade]
        msisdn: phone
        threshold_min: {between: [10, 90]}
      defaults: {threshold_min: 20, offset: 0}
    deck_lane_fit:
      purpose: check whether queued vehicles fit in one lane of a ferry's car deck
      wordings:
      - See if vehicles of {lengths} metres fit a {lane_m} m lane[ with {gap_m} m between them].
      - Will {lane_m} metres of deck take {lengths}[, leaving {gap_m} m gaps]?
      - We cast off in ten minutes with one {lane_m}-metre lane empty. The ones still on the slip measure {lengths}. Do they all go on?
      values:
        lengths: {several: {between: [3.2, 12.5], decimals: 1}}
        lane_m: {between: [25, 70]}
        gap_m: {between: [0.3, 0.9], decimals: 1}
      defaults: {gap_m: 0.5}
carhire:
  split: train
  questions:
  - Why are hire cars nearly always white or grey?
  - Is it hard to drive on the other side of the road?
  - Should I photograph a rental before I drive away?
  functions:
    one_way_fee:
      purpose: quote the surcharge for leaving a hire car at another branch
      wordings:
      - Quote the drop charge for a rental[ {acriss}] taken in {pickup_branch} and left in {dropoff_branch}.
      - What's the extra for handing the[ {acriss}] hire back in {dropoff_branch} rather than in {pickup_branch}, where I get it?
      - Our road trip ends in {dropoff_branch} and nobody wants to drive back. The keys get collected in {pickup_branch}. What's the one-way penalty?
      values:
        pickup_branch: city
        dropoff_branch: city
        acriss: [[ECMR, economy hatchback], [IFAR, mid-size SUV], [FVMR, people carrier], [LDAR, luxury saloon]]
      defaults: {locale: en-US}
    extendHire:
      purpose: keep a hire car longer
      wordings:
      - Lengthen rental {agreementNo} by {days}[, and put it {sameCard}].
      - Can I hang on to the car for {days} more? The agreement is {agreementNo}.
      - The garage still hasn't fixed my own car. Add {days} to {agreementNo}.[ I'll pay {sameCard}.]
      values:
        agreementNo: code
        days: [[1, a day], [2, a couple of days], [7, a week], [14, a fortnight], [3, three days]]
        sameCard: [[true, on the card you already have], [false, on a different card]]
      defaults: {sameCard: true}
    shortenHire:
      purpose: bring a hire car back before the agreed day
      wordings:
      - Cut rental {agreementNo} by {days}.
      - Can I hand the car in {days} sooner? The agreement is {agreementNo}.
      - It has rained non-stop and we're going home. Take {days} off {agreementNo}.
      values:
        agreementNo: code
        days: [[1, a day], [2, a couple of days], [7, a week], [14, a fortnight], [3, three days]]
    add_named_driver:
      purpose: let a second person drive a hire car
      wordings:
      - Put {driver.full_name}, {driver.age}, licensed in {driver.licence_country}, on rental {rental_ref}.
      - Can {driver.full_name} share the driving on {rental_ref}? They're {driver.age} with a licence from {driver.licence_country}.
      - My back won't take the whole trip, so amend {rental_ref}. My friend passed the test in {driver.licence_country} and is {driver.age} years old. The name is {driver.full_name}.
      values:
        rental_ref: code
        driver.full_name: person
        driver.age: {between: [21, 79]}
        driver.licence_country: countrycode
    rental_extras_add:
      purpose: attach equipment to a car hire booking
      wordings:
      - Add {kit} to car booking {res}[, {prepay_fuel}].
      - Could the car on {res} come with {kit}?
      - I booked {res} in a hurry and skipped the options page. We need {kit}[, {prepay_fuel}].
      values:
        res: code
        kit: {several: [[CSI, an infant seat], [CBS, a booster cushion], [NAV, a satnav], [SNO, snow chains], [SKI, a ski rack]]}
        prepay_fuel: [[true, and I'll buy the tank up front], [false, and I'll fill it up myself]]
      defaults: {prepay_fuel: false, output: json, page: 1}
    log_existing_damage:
      purpose: record a mark found on a hire car at collection
      wordings:
      - 'Note on {plate}''s {panel}: "{remark}".[ Photo at {photo_url}.]'
      - Before I drive off, can you record "{remark}" for the {panel} of {plate}?
      - I don't want to be blamed for this later. The car is {plate} and it's the {panel}. Write down '{remark}'.
      values:
        plate: [KX21 VDM, 7ABC914, B-RT 4471, GH-204-ZL, 1QW 8TY]
        panel: [[front_bumper, front bumper], [rear_bumper, back bumper], [hood, bonnet], [trunk, boot lid], [windshield, windscreen]]
        remark: [A coin-sized dent with the paint intact, 'Long scratch, already rusting at one end', Small chip that the agent said not to worry about, Scuffed and slightly loose on the left, 'Two cracks, each about a finger long']
        photo_url: imageurl
      defaults: {page: 1}
    excess_km_charge:
      purpose: work out the charge for driving a hire car past its allowance
      wordings:
      - 'Total the overage: out at {odo_out}, back at {odo_in}, {allowance} km free, then {per_km} each.'
      - At {per_km} a km beyond {allowance}, what do I owe if the clock shows {odo_in} now and showed {odo_out} when I got it?
      - We went a lot further than planned. The dash reads {odo_in}, up from {odo_out}. The deal was {allowance} km included and {per_km} per km after that.
      values:
        odo_out: {between: [10000, 19000]}
        odo_in: {between: [20000, 24000]}
        allowance: {between: [500, 1000]}
        per_km: {between: [0.1, 0.65], decimals: 2}
    cross_border_ok:
      purpose: check whether a hire car may be taken abroad
      wordings:
      - Check that a car rented in {hired_in} may go into {entering}.
      - Am I allowed into {entering} with a hire car from {hired_in}?
      - The plan is a long overland tour that takes in {entering}. We sign for the car in {hired_in}. Will the rental firm permit it?
      values:
        hired_in: country
        entering: {several: country}
sightseeing:
  split: train
  questions:
  - Is it worth climbing every tower on a trip?
  - Why do tour guides carry umbrellas?
  - How do I avoid looking like a tourist?
  functions:
    tours_join_group:
      purpose: buy places on a scheduled group tour
      wordings:
      - Book {places} spots on "{tour_title}" for {on}[, in {commentary}].
      - Can {places} of us tag along with the[ {commentary}] group doing {tour_title} on {on}?
      - A woman at breakfast raved about {tour_title}. We're free on {on} and there are {places} in our party. Sign us up.
      values:
        tour_title: ['Ghosts, Gallows and Gin', Hidden Courtyards of the Old Town, Rooftops at Dusk, Spies & Smugglers by Lantern Light, A Thousand Years in Ninety Minutes]
        'on': date
        places: {between: [2, 9]}
        commentary: langcode
      defaults: {commentary: en, timeout_ms: 5000, use_cache: true}
    tours_hire_private:
      purpose: engage a personal guide for one party
      wordings:
      - Hire a private guide in {town} for {hours} on {on}, focused on {interests}[, {step_free}].
      - Could someone[ who speaks {speaks}] show just us around {town} on {on}? We like {interests} and have {hours}.
      - Mum hates crowds but loves {interests}. Get her a guide of her own for {hours} in {town}[, {step_free}]. The day is {on}.
      values:
        town: city
        'on': date
        hours: [[1.5, ninety minutes], [2, a couple of hours], [2.5, two and a half hours], [4, four hours]]
        interests: {several: hobby}
        speaks: langcode
        step_free: [[true, avoiding all stairs], [false, stairs are no problem]]
      defaults: {speaks: en, step_free: false}
    queue_now:
      purpose: give the present wait at an attraction
      wordings:
      - Check the[ {lane}] queue at {poi}.
      - How long would I stand in the[ {lane}] line at {poi} right now?
      - We're finishing lunch round the corner from {poi}. Tell me the wait before we order dessert.
      values:
        poi: [Sagrada Família, Anne Frank House, Tokyo Skytree, Top of the Rock, Catacombes de Paris, Neuschwanstein Castle]
        lane: [[general, ordinary], [prebooked, ticket holders'], [fast, skip-the-line]]
      defaults: {lane: general, output: json, verbose: false}
    queue_quietest:
      purpose: find the least crowded hour at an attraction
      wordings:
      - Find the emptiest time of day at {poi} in {month_num}.
      - In {month_num}, when is the line for {poi} shortest?
      - We're over in {month_num} and my son can't cope with crowds. Pick the best hour for {poi}.
      values:
        poi: [Sagrada Família, Anne Frank House, Tokyo Skytree, Top of the Rock, Catacombes de Paris, Neuschwanstein Castle]
        month_num: [[1, January], [3, March], [4, April], [7, July], [8, August], [10, October], [12, December]]
      defaults: {output: json}
    CityPass_WorthIt:
      purpose: compare a tourist card with paying at each door
      wordings:
      - Weigh a {cardPrice} euro city card against tickets of {entryFees}.
      - Admissions come to {entryFees}[, plus {transitPerDay} a day on the metro], so is the pass at {cardPrice} a saving?
      - The tourist office is pushing its €{cardPrice} card hard. The places we want charge {entryFees}. Should we bite?
      values:
        cardPrice: {between: [35, 160]}
        entryFees: {several: {between: [4.5, 38.0], decimals: 2}}
        transitPerDay: {between: [4, 15]}
      defaults: {transitPerDay: 0}
    audio_guide_stop:
      purpose: play one numbered stop of an audio tour
      wordings:
      - Play number {stop} of the {site} audio tour[, {with_text}].
      - What does the[ {track}] commentary say at marker {stop} in {site}?
      - The handsets had all gone when we got to {site}. I'm beside a little sign with {stop} on it. Start the[ {track}] recording[, {with_text}].
      values:
        site: [Alhambra, Alcatraz, Pompeii, Tower of London, Angkor Wat, Topkapı Palace]
        stop: {between: [1, 60]}
        track: [standard, [kids, children's], [described, visually impaired]]
        with_text: [[true, and show me the words too], [false, sound only]]
      defaults: {track: standard, with_text: false}
    balloon_ride_book:
      purpose: book a hot-air balloon flight
      wordings:
      - Book the {slot} balloon at {launch_area} on {date} for people weighing {weights_kg} kg.
      - Can we float over {launch_area} at {slot} on {date}? In kilos we are {weights_kg}.
      - It's a surprise for Grandad's eightieth on {date}. The pilot needs our weights, which are {weights_kg} kg. Reserve a basket from {launch_area} at {slot}.
      values:
        launch_area: [Göreme, Napa Valley, Luxor West Bank, Château-d'Oex, Yarra Valley]
        slot: [[AM, sunrise], [PM, sunset]]
        weights_kg: {several: {between: [45, 115]}}
        date: date
      defaults: {output: json, timeout_ms: 5000}
    viewpoints_near:
      purpose: list scenic lookouts around a position
      wordings:
      - List lookouts near {coords}[, {free_only}].
      - Where can I get a good panorama[ within a {max_walk_min}-minute walk] around {coords}?
      - The light is gorgeous and I have my camera. My phone puts me at {coords}. Find some high spots[ {free_only}].
      values:
        coords: latlon
        max_walk_min: {between: [5, 60]}
        free_only: [[true, that cost nothing], [false, paid or not]]
      defaults: {max_walk_min: 20, free_only: false, offset: 0}
camping:
  split: train
  questions:
  - Why does food taste better outdoors?
  - How do I keep a tent from smelling musty?
  - Is it safe to camp in a thunderstorm?
  functions:
    reserve_pitch:
      purpose: reserve a pitch at a named campground
      wordings:
      - Book {n_nights} nights at {ground} from {first_night} for our {outfit}[, {hookup}].
      - Can {ground} fit a {outfit}[, {hookup},] on {first_night}? Take it for {n_nights} nights.
      - We've just bought a second-hand {outfit} and want to try it out. Get us a spot starting {first_night} at {ground}. We'll stay {n_nights} nights[, {hookup}].
      values:
        ground: [Three Cliffs Bay, Camping Les Flots Bleus, Lost Creek Group Site, Fidden Farm, Whakapapa Holiday Park]
        first_night: date
        n_nights: {between: [2, 14]}
        outfit: [tent, [rv, motorhome], [trailer, caravan], [van, camper]]
        hookup: [[true, with mains power], [false, off-grid]]
      defaults: {hookup: false}
    backcountry_permit_apply:
      purpose: apply for a wilderness camping permit
      wordings:
      - Apply for a {park} wilderness permit for {party}, in at {entry_trailhead} on {start} and out at {exit_trailhead}.
      - Can I get an overnight permit that finishes at {exit_trailhead} after setting off from {entry_trailhead} on {start}? It's {party}, in {park}.
      - We've trained all winter for {park}. It'll be {party}, with a car left at {exit_trailhead} for the end. We head in from {entry_trailhead} on {start}, so sort the permit.
      values:
        park: park
        entry_trailhead: [Mosquito Flat, Lupine Meadows, Glen Aulin, Pen-y-Pass, Dead Horse Gap]
        exit_trailhead: [Happy Isles, Two Medicine, String Lake, Rhyd Ddu, Devil's Elbow]
        party: [[1, just me], [2, my wife and me], [3, me and two friends], [4, two couples], [5, me and four others]]
        start: date
    fireBanStatus:
      purpose: check campfire restrictions
      wordings:
      - Check for a burn ban in {area}[ that covers a {fuel}].
      - Are we allowed to light up[ a {fuel}] at camp in {area}?
      - It hasn't rained in {area} for weeks, and the kids have their hearts set on marshmallows. See whether flames are permitted.
      values:
        area: region
        fuel: [[wood, log fire], [charcoal, barbecue], [gas, propane stove]]
      defaults: {fuel: wood}
    pack_weight:
      purpose: add up a rucksack's load and compare it with the carrier's weight
      wordings:
      - Check a load of {gear_kg} kg for a {body_kg} kg hiker[, capped at {limit_frac}].
      - I weigh {body_kg} kilos, so is kit of {gear_kg} too much[ if I stick to {limit_frac} of that]?
      - Everything is laid out on the bedroom floor. The scales said {gear_kg} for the gear and {body_kg} for me. Am I overpacking?
      values:
        gear_kg: {several: {between: [0.2, 3.8], decimals: 1}}
        body_kg: {between: [48, 110]}
        limit_frac: {between: [12, 30], form: percent}
      defaults: {limit_frac: 0.2, timeout_ms: 5000}
    gear_rent:
      purpose: borrow camping equipment for a fee
      wordings:
      - Rent me the {articles} in {depot} for {days} days.
      - Could I borrow the {articles} for {days} days from your {depot} store?
      - I'm only going for {days} days and don't want to buy anything. I land in {depot}. Set aside the {articles}.
      values:
        articles: {several: [bear canister, four-season tent, down sleeping bag, camp stove, water filter, folding cot]}
        days: {between: [2, 12]}
        depot: city
      defaults: {timeout_ms: 5000, locale: en-US}
    gear_repair:
      purpose: send camping equipment in to be mended
      wordings:
      - 'Get my {article} mended. The problem: "{fault}".[ Stop at ${max_spend}.]'
      - Can you fix my {article}[ for under {max_spend} dollars]? Tell the workshop "{fault}".
      - '"{fault}" is the best way I can put it. I''ve had this {article} for years and won''t bin it. Book it in.'
      values:
        article: [down sleeping bag, tunnel tent, inflatable mat, camp stove, hiking pack]
        fault: [It goes flat by three in the morning, The zip splits open behind the slider, Mice chewed through one corner, It leaks wherever two seams meet, The valve hisses even when shut]
        max_spend: {between: [20, 150]}
    dumpStation_nearest:
      purpose: find where a motorhome can empty its tanks
      wordings:
      - Find somewhere near {zip} to empty the {tank} tank[ {potable}].
      - Where can I drain our {tank} waste[ {potable}] around {zip}?
      - The warning light for the {tank} tank came on at breakfast. We're parked in {zip}. Where do we go?
      values:
        zip: zip
        tank: [[black, toilet], [grey, sink and shower]]
        potable: [[true, and top up drinking water], [false, and nothing more]]
      defaults: {potable: false, page: 1}
    sleeping_bag_rating:
      purpose: recommend a sleeping bag's comfort rating
      wordings:
      - Pick a bag rating for nights down to {low_c}.[ Note that {cold_sleeper}.]
      - How warm a sleeping bag do I need at {low_c}[ on a mat of R {pad_r_value}]?
      - It's my first trip outside summer[, and {cold_sleeper}]. They say it'll drop to {low_c}. What rating should I look for?
      values:
        low_c: [[0, freezing point], [-5, five below zero Celsius], [-10, ten below zero Celsius], [8, eight degrees Celsius], [-18, minus eighteen Celsius]]
        cold_sleeper: [[true, I'm always shivering in bed], [false, I tend to run hot]]
        pad_r_value: {between: [1.0, 7.0], decimals: 1}
      defaults: {cold_sleeper: false}
festivals:
  split: train
  questions:
  - Why do people keep their festival wristbands on?
  - What makes a good headline act?
  - How did carnival begin?
  functions:
    fest_pass_buy:
      purpose: buy festival admission
      wordings:
      - Buy {qty} {tier} passes for {fest}[ {instalments}].
      - Can you grab {tier} wristbands to {fest} for {qty} of us[ {instalments}]?
      - '{fest} sold out in an hour last year. Go for {tier} the moment you can, {qty} of them.'
      values:
        fest: [Hollow Moon Gathering, Nuits de la Rivière, Brass & Bramble Weekender, Kōyō Lantern Days, End of the Pier Fest]
        tier: [[GA, general admission], VIP, [DAY, single-day], [CAMP, tent-included]]
        qty: {between: [2, 8]}
        instalments: [[true, and spread the cost], [false, and pay it all now]]
      defaults: {instalments: false}
    fest_pass_resell:
      purpose: offer unwanted festival passes on the official exchange
      wordings:
      - Sell my {qty} passes for {fest} at {pct_of_face}% of what I paid.
      - Would you list {qty} {fest} wristbands for {pct_of_face} percent of face?
      - My cousin has gone and picked the same weekend as {fest} to get married. I'll take {pct_of_face}% of the original price. There are {qty} tickets to shift.
      values:
        fest: [Hollow Moon Gathering, Nuits de la Rivière, Brass & Bramble Weekender, Kōyō Lantern Days, End of the Pier Fest]
        qty: {between: [2, 8]}
        pct_of_face: {between: [50, 100]}
      defaults: {output: json}
    SetTimes_ByAct:
      purpose: tell when given performers play at a festival
      wordings:
      - Look up the slots for {acts} at {event}[, {remind}].
      - At {event}, when can I catch {acts}?
      - I'm only going to {event} for {acts}, honestly. Get me the stage times[, {remind}].
      values:
        acts: {several: artist}
        event: [Saltmarsh Sounds, Primavera del Sur, Big Tor Jamboree, Øyvind's Midsummer, Neon Orchard]
        remind: [[true, and ping me beforehand], [false, but no notifications]]
      defaults: {remind: false}
    SetTimes_ByStage:
      purpose: list a day's programme on one festival stage
      wordings:
      - List {day}'s running order for {stage} at {event}.
      - Who's on at {stage} on {day} of {event}?
      - My feet have had enough of {event}. I'm going to sit by {stage} all {day}. What will I hear?
      values:
        stage: [Pyramid Tent, The Woodshed, Left Bank, Cabaret Dome, Bandstand No. 2]
        event: [Saltmarsh Sounds, Primavera del Sur, Big Tor Jamboree, Øyvind's Midsummer, Neon Orchard]
        day: weekday
    wristband_topup:
      purpose: load money onto a cashless wristband
      wordings:
      - Put {amt} on wristband {chip}[, and refill whenever it's under {auto_below}].
      - Can you load band {chip} with {amt} euros?
      - I'm at the front of the noodle queue and it's been declined. Quick, add {amt}. The back says {chip}.
      values:
        chip: code
        amt: {between: [10, 200]}
        auto_below: {between: [5, 9]}
    stall_application:
      purpose: apply to trade at a festival
      wordings:
      - Apply for a festival stall for {trading_name}, {pitch.frontage_m} m wide by {pitch.depth_m} m deep, selling {sells}[, with {amps} amp power].
      - Could {trading_name} get a pitch to sell {sells}? We go back {pitch.depth_m} metres and need {pitch.frontage_m} along the front.
      - We do {sells} and it's our first summer on the circuit. The gazebo is {pitch.depth_m} m deep, {pitch.frontage_m} m across[, and draws {amps} A]. Send in the trader form as {trading_name}.
      values:
        trading_name: [Wok This Way, Auntie Bea's Jerk Shack, Glitter & Twine, The Crêpe Escape, Second Spin Vinyl Co.]
        pitch.frontage_m: {between: [3, 12]}
        pitch.depth_m: {between: [2, 9]}
        sells: {several: [hot food, soft drinks, records, face paint, vintage clothes, sunglasses]}
        amps: [13, 16, 32, 63]
      defaults: {previous_years: 0}
    toilets_for_crowd:
      purpose: estimate the portable toilets that an outdoor event needs
      wordings:
      - Size the loos for {attendance} people over {hrs} hours {alcohol}.
      - How many portaloos does a {hrs}-hour event {alcohol} need for {attendance}[, {female_share} of them women]?
      - The council wants our sanitation plan by Monday. Gates are open {hrs} hours {alcohol}. We're expecting {attendance}.
      values:
        attendance: {between: [2000, 250000], form: rounded}
        hrs: {between: [4, 16]}
        alcohol: [[true, with bars on site], [false, with no drink sold]]
        female_share: {between: [30, 70], form: percent}
      defaults: {female_share: 0.5}
    big_screen_shoutout:
      purpose: queue a message for the festival's main screens
      wordings:
      - Put "{txt}" up on the big screen[ before {before_act}].
      - Can the main stage screens show "{txt}"[ just ahead of {before_act}]?
      - 'There''s no signal in this field, so I want the whole crowd to see it. The message is: {txt}'
      values:
        txt: ['Happy 30th, Dee, from the whole muddy lot of us!', 'Jonno, we''re by the big wheel and we have your shoes.', 'Will you marry me, Anneke?', Thanks to whoever handed in my phone., 'Mum, I told you I''d wear a coat.']
        before_act: artist
weddings:
  split: train
  questions:
  - Why do brides throw the bouquet?
  - How long should a best man's speech be?
  - Is it all right to wear black to a wedding?
  functions:
    rsvp_accept:
      purpose: tell a couple that a guest will attend their wedding
      wordings:
      - Say yes to invitation {invite_code}. I'm coming {seats}, and put down {mains}.
      - Can you let them know I'll be there {seats}, eating {mains}? The card says {invite_code}.[ Ask the DJ for {song_request}.]
      - I finally got the day off for the wedding! For dinner it's {mains}, and I'll turn up {seats}. Reply to {invite_code}.
      values:
        invite_code: code
        seats: [[1, on my own], [2, with my partner], [3, with my two daughters], [4, with my husband and our two boys]]
        mains: {several: [[beef, the sirloin], [fish, the sea bass], [veg, the mushroom wellington]]}
        song_request: song
    rsvp_decline:
      purpose: tell a couple that a guest cannot attend their wedding
      wordings:
      - Say no to invitation {invite_code}[ and add "{regrets}"].
      - 'Can you let them know I can''t make the wedding? The card says {invite_code}.[ Include this: {regrets}]'
      - I feel awful, but the flights are too dear. Turn down {invite_code}[ with the note '{regrets}'].
      values:
        invite_code: code
        regrets: [We'll be raising a glass from Perth., 'So sorry, the baby is due that very week!', Save me a slice of cake., Wishing you both a long and happy life.]
      defaults: {offset: 0}
    venueShortlist:
      purpose: shortlist wedding venues
      wordings:
      - Shortlist places to marry in {county} for {dayGuests} at the vows and {eveGuests} at night[, under {ceiling}].
      - Is there a[ {setting}] wedding venue in {county} that takes {eveGuests} for the party, with {dayGuests} at the service?
      - We got engaged on Sunday! We're thinking {county}[, ideally a {setting}]. The dancing will be {eveGuests} people, though only {dayGuests} come to the ceremony.
      values:
        county: region
        dayGuests: {between: [30, 120]}
        eveGuests: {between: [125, 300]}
        setting: [[barn, rustic barn], [manor, country house], [coastal, seaside spot], [urban, city loft]]
        ceiling: {between: [5000, 60000], form: rounded}
      defaults: {ownCaterer: false}
    seat_apart:
      purpose: keep a wedding guest away from certain others in the table plan
      wordings:
      - Keep {guest} off any table with {others}.
      - Can you make sure {others} won't be sitting with {guest}?
      - There was a scene at Christmas that I won't go into. On the seating chart, separate {guest} from {others}.
      values:
        guest: person
        others: {several: first}
      defaults: {use_cache: true}
    seat_together:
      purpose: put a wedding guest with certain others in the table plan
      wordings:
      - Put {guest} on a table with {others}[, number {table_no}].
      - Can you make sure {others} will be sitting with {guest}[ at table {table_no}]?
      - '{guest} hardly knows anybody and is dreadfully shy. On the seating chart, place them beside {others}.'
      values:
        guest: person
        others: {several: first}
        table_no: {between: [2, 18]}
      defaults: {offset: 0}
    ring_engrave:
      purpose: order an inscription inside a wedding band
      wordings:
      - Engrave "{inscription}" in the ring on order {order_id}[, in {font} letters].
      - Could the band from order {order_id} read '{inscription}' inside[, in {font} lettering]?
      - She has no idea I'm doing this. I want the words "{inscription}" hidden in her ring. The jeweller's receipt says {order_id}.
      values:
        order_id: number
        inscription: [Whither thou goest, Put it back on!, Mo anam cara, 'To the moon & back, always', Still my favourite hello, 'A + J, come what may']
        font: [[script, joined-up], [block, plain capital], [gothic, old English]]
      defaults: {font: script}
    notice_of_marriage:
      purpose: book the registry appointment at which a couple give legal notice
      wordings:
      - Book a notice appointment in {district} for me, {party1}, to marry {party2} in {ceremony_month}.
      - Can I give notice at {district} that I'm marrying {party2} in {ceremony_month}? My name is {party1}.
      - '{party2} said yes, and we''ve settled on {ceremony_month}. Now for the legal bit at the {district} register office. This is {party1} writing.'
      values:
        party1: person
        party2: person
        district: [Lambeth, Bath and North East Somerset, Kirklees, Ceredigion, Tower Hamlets]
        ceremony_month: [[2026-06, June 2026], [2026-09, September 2026], [2027-02, February 2027], [2027-05, May 2027], [2026-12, December 2026]]
    expected_turnout:
      purpose: estimate how many invited wedding guests will come
      wordings:
      - Estimate our numbers from {local_invited} locals at {local_rate} and {distant_invited} out-of-towners at {distant_rate}.
      - If {distant_rate} of the {distant_invited} abroad accept, and {local_rate} of the {local_invited} in town, how many do we feed?
      - The caterer is nagging for a figure. We asked {distant_invited} who'd have to fly and {local_invited} neighbours. Assume {local_rate} of neighbours come and {distant_rate} of the fliers.
      values:
        local_invited: {between: [20, 180]}
        distant_invited: {between: [10, 90]}
        local_rate: {between: [75, 95], form: percent}
        distant_rate: {between: [25, 65], form: percent}
    registry_add_gift:
      purpose: add presents to a couple's wedding list
      wordings:
      - Add the {gifts} to wedding list {list_slug}[, {group_gift}].
      - Could our registry, {list_slug}, also have the {gifts} on it?
      - The aunts say there's nothing left to buy. Stick the {gifts} on {list_slug}[, {group_gift}].
      values:
        list_slug: slug
        gifts: {several: [cast-iron casserole, linen duvet set, espresso machine, picnic hamper, crystal tumblers, stand mixer]}
        group_gift: [[true, and let people chip in together], [false, for one buyer each]]
      defaults: {group_gift: false}
groceries:
  split: train
  questions:
  - Why is the milk always at the back of the shop?
  - Are own brands as good as the famous ones?
  - Is it bad to shop when hungry?
  functions:
    slot_home_delivery:
      purpose: reserve a time for groceries to be brought to the door
      wordings:
      - Have the weekly shop brought to {addr} on {day} {band}[, {bagless}].
      - Is there a grocery van to {addr} in the {band} on {day}? Take the slot.
      - I've sprained my ankle and can't get to the supermarket. {day} {band} suits me. I'm at {addr}.[ The gate opens with {gate_code}.]
      values:
        addr: address
        day: weekday
        band: [[08-12, morning], [12-17, afternoon], [17-22, evening]]
        bagless: [[true, loose in crates], [false, packed in carriers]]
        gate_code: pin
      defaults: {bagless: false}
    slot_click_collect:
      purpose: reserve a time to pick groceries up from a shop
      wordings:
      - Have my groceries ready to fetch from {shop} on {day} {band}.
      - Can I swing by {shop} for my order in the {band} on {day}?[ I drive a {car_colour} car.]
      - I pass it on the way to choir every {day} {band}. Save me a pickup slot at {shop}.
      values:
        shop: store
        day: weekday
        band: [[08-12, morning], [12-17, afternoon], [17-22, evening]]
        car_colour: color
      defaults: {offset: 0}
    allow_substitute:
      purpose: say what a picker may bring when a grocery item is out of stock
      wordings:
      - If there's no {wanted}, bring {fallback}[, up to {max_uplift_pct}% dearer].
      - Could you tell the picker that {fallback} will do in place of {wanted}?
      - Last week they sent something absurd. I'd accept {fallback}[ at no more than {max_uplift_pct}% extra], but only when {wanted} has run out.
      values:
        wanted: [oat milk, unsalted butter, basmati rice, Greek yoghurt, sourdough loaf, vine tomatoes]
        fallback: [soya milk, olive spread, jasmine rice, skyr, rye bread, tinned plum tomatoes]
        max_uplift_pct: {between: [5, 50]}
      defaults: {offset: 0}
    unitPriceDuel:
      purpose: tell which of two pack sizes is better value
      wordings:
      - Compare {grams1} g for {price1} with {grams2} for {price2}.
      - Is {price1} for {grams1} grams a better buy than {price2} for {grams2}?
      - I'm in the cereal aisle and the shelf labels are useless. The first box holds {grams1} g and the second {grams2}. They cost {price1} and {price2}.
      values:
        price1: {between: [0.8, 4.99], decimals: 2}
        grams1: {between: [150, 480]}
        price2: {between: [5.0, 12.99], decimals: 2}
        grams2: [[500, half a kilo], [1000, a kilo], [1500, a kilo and a half], [2000, two kilos]]
    aisle:
      purpose: locate products in a supermarket
      wordings:
      - Point me to the {products} in branch {store_no}.
      - Where does store {store_no} keep the {products}?
      - They've rearranged everything again at number {store_no}. I've done three laps looking for the {products}.
      values:
        products: {several: [tahini, cornflour, birthday candles, capers, bin liners, condensed milk, za'atar]}
        store_no: {between: [100, 4999]}
      defaults: {page: 1}
    refund_spoiled_item:
      purpose: get money back for groceries that arrived in a bad state
      wordings:
      - Refund the {lines} from order {order}, which came {condition}[, {as_credit}].
      - Can I have my money[ {as_credit}] for the {lines}? It was all {condition} in delivery {order}.
      - I've just unpacked {order} and I'm not impressed. I found the {lines} {condition}. Please make it right.
      values:
        order: number
        lines: {several: ingredient}
        condition: [[mouldy, covered in fur], [crushed, squashed flat], [expired, past the use-by date], [warm, not chilled at all]]
        as_credit: [[true, as store credit], [false, back to my card]]
      defaults: {as_credit: false}
    veg_box_subscribe:
      purpose: start a regular box of seasonal produce
      wordings:
      - Start a {size} veg box {every_n_weeks}[, never with {never_send}].
      - Can I get vegetables sent {every_n_weeks}, in the {size} crate?[ Leave out {never_send}.]
      - We're trying to eat more greens[, though nobody will touch {never_send}]. The {size} box should do. Send it {every_n_weeks}.
      values:
        size: [[S, small], [M, medium], [L, large], [XL, extra large]]
        every_n_weeks: [[1, weekly], [2, fortnightly], [3, every third week], [4, every four weeks]]
        never_send: {several: [beetroot, celeriac, fennel, kale, Jerusalem artichokes, swede]}
      defaults: {organic: true}
    food_recall_check:
      purpose: see whether a grocery product has been recalled
      wordings:
      - Check {product_label}[, batch {lot},] for recalls.
      - Has {product_label}[ dated {best_before}] been pulled from the shelves?
      - My neighbour heard something on the radio about listeria. I've got {product_label} in the kitchen[, stamped {lot}]. Is it affected?
      values:
        product_label: [Hartwell's Smooth Peanut Butter, Nonna Pia Fresh Tortelloni, Glenmoor Oak-Smoked Trout, Little Sprout Stage 2 Purée, Sunny Acre Alfalfa Shoots]
        lot: code
        best_before: date
baking:
  split: train
  questions:
  - Why does bread go stale?
  - Who first thought of puff pastry?
  - Is baking an art or a science?
  functions:
    water_for_dough:
      purpose: give the water that reaches a hydration
      wordings:
      - Work out the water for {flour_g} of flour at {hydration}[, with {starter_g} g of starter].
      - For a {hydration} dough, how much do I pour into {flour_g} of flour?
      - I'm attempting ciabatta again after last week's brick. There's {flour_g} of flour in the bowl and I'm aiming at {hydration}. How much water?
      values:
        flour_g: [[500, half a kilo], [1000, a kilo], [750, 750 grams], [250, a quarter of a kilo], [2000, two kilos]]
        hydration: {between: [55, 88], form: percent}
        starter_g: {between: [50, 250]}
      defaults: {starter_g: 0, locale: en-US, verbose: false}
    hydration_of_dough:
      purpose: give the hydration of a mix
      wordings:
      - Tell me the hydration of {water_g} g water to {flour_g} g flour.
      - With {flour_g} grams of flour and {water_g} of water, how wet is my dough in baker's terms?
      - Gran's card only lists weights. She has water at {water_g} g, then flour at {flour_g} g. What percentage is that?
      values:
        flour_g: {between: [500, 1200]}
        water_g: {between: [280, 490]}
    tin_swap:
      purpose: adjust a cake's quantities and time for another size of tin
      wordings:
      - Adapt a {recipe_tin_cm} cm cake to my {my_tin_cm} cm[ {my_shape}] tin.
      - I only own a {my_tin_cm} cm[ {my_shape}] pan, so what changes when the book says {recipe_tin_cm}?
      - The shops are shut and the party is tomorrow. My tin measures {my_tin_cm} cm, whereas the recipe was written for {recipe_tin_cm}. Help.
      values:
        recipe_tin_cm: {between: [15, 30]}
        my_tin_cm: {between: [15, 30]}
        my_shape: [round, square, [bundt, ring-shaped]]
      defaults: {my_shape: round}
    Bakery_OrderCake:
      purpose: order a celebration cake
      wordings:
      - Order a[ {tiers}-tier] {flavour} cake for {portions} guests, iced with "{piping}", for {collect_on}.
      - Could you write "{piping}" on a {flavour} cake big enough for {portions} people? I'd fetch it on {collect_on}.
      - The do is on {collect_on}, with about {portions} coming. Everybody likes {flavour}. Across the top it should say '{piping}'.
      values:
        flavour: [lemon drizzle, red velvet, Black Forest, tres leches, coffee and walnut]
        portions: [[12, a dozen], [24, two dozen], [20, twenty], [6, half a dozen], [36, three dozen]]
        piping: ['Sorry You''re Leaving, Traitor', 90 Years Young!, 'Welcome Home, Siobhán', 'You Did It, Dr. Mensah', Happy Birthday to Our Favourite Twin]
        collect_on: date
        tiers: {between: [2, 4]}
      defaults: {nut_free: false, tiers: 1, use_cache: true}
    Bakery_OrderPastries:
      purpose: order a tray of small bakes
      wordings:
      - Have {kinds} ready at {ready_by}, {each} per kind[, {warm}].
      - Can I pick up {each} apiece of {kinds} at {ready_by}[, {warm}]?
      - It's my turn to feed the team. I'll be at the counter at {ready_by} for {kinds}. Make it {each} of every sort.
      values:
        kinds: {several: [pain au chocolat, kanelbullar, pastéis de nata, Chelsea buns, kouign-amann, cheese scones]}
        each: [[12, a dozen], [6, half a dozen], [24, two dozen], [10, ten]]
        ready_by: time
        warm: [[true, straight from the oven], [false, cooled and boxed]]
      defaults: {warm: false}
    proof_eta:
      purpose: estimate how long dough takes to rise
      wordings:
      - Estimate the rise with {leaven} at {kitchen_c}°C.[ The dough is {enriched}.]
      - At {kitchen_c} degrees, how long will dough made with {leaven} need[ to {target_rise}]?
      - I want to nip out while it proves. I used {leaven}[, it's {enriched},] and the room is {kitchen_c} C. When should I be back?
      values:
        kitchen_c: {between: [14, 31]}
        leaven: [[idy, instant yeast], [fresh, fresh yeast], [levain, sourdough starter]]
        enriched: [[true, full of butter and eggs], [false, just a lean loaf]]
        target_rise: [[2.0, double], [3.0, triple], [1.5, grow by half]]
      defaults: {enriched: false, target_rise: 2.0}
    bake_postmortem:
      purpose: explain why a bake went wrong
      wordings:
      - 'Diagnose my {item}[, baked {fan_oven}]: {symptoms}.'
      - What causes {symptoms} in {item}[ at {altitude_m} m up]?
      - Third attempt and I could cry. Once again it's {symptoms}. I was making {item}[ {fan_oven}].
      values:
        item: [macarons, Victoria sponge, choux buns, rye loaf, pavlova, shortcrust case]
        symptoms: {several: [sunken middle, cracked top, gummy crumb, soggy bottom, burnt edges, no rise]}
        altitude_m: {between: [900, 3200]}
        fan_oven: [[true, in a fan oven], [false, in a conventional oven]]
      defaults: {page: 1}
    cost_per_bake:
      purpose: price one piece from a batch
      wordings:
      - Cost one brownie from a batch of {batch_yield}, with ingredients at {ingredient_costs}[, marked up {markup_percent}%].
      - If the ingredients were {ingredient_costs} and I got {batch_yield} buns, what's each one[ with {markup_percent}% on top]?
      - I've taken a table at Saturday's market. A tray makes {batch_yield}. My receipts show {ingredient_costs}, so what does a single one come to?
      values:
        ingredient_costs: {several: {between: [0.15, 6.8], decimals: 2}}
        batch_yield: {between: [8, 60]}
        markup_percent: {between: [20, 300]}
drinks:
  split: train
  questions:
  - Why is champagne served in tall glasses?
  - Does tea really cool you down?
  - What is the point of a swizzle stick?
  functions:
    cocktail_by_name:
      purpose: give the recipe for a named cocktail
      wordings:
      - Show me how to mix a {drink}[ {virgin}][, in {measure}].
      - What goes into a {drink}[ {virgin}]?
      - I had a {drink} on holiday and can't stop thinking about it. Give me the spec[ in {measure}].
      values:
        drink: [Corpse Reviver No. 2, Caipirinha, Vieux Carré, Dark 'n' Stormy, Last Word, Bee's Knees]
        measure: [[ml, millilitres], [oz, ounces], [parts, ratios]]
        virgin: [[true, without the booze], [false, at full strength]]
      defaults: {measure: ml, virgin: false}
    cocktail_by_shelf:
      purpose: suggest cocktails from the bottles at hand
      wordings:
      - Suggest[ {technique}] drinks that use {bottles}.
      - What can I mix with only {bottles}?
      - Friends are due in an hour. The cupboard has {bottles} and some ice. Any[ {technique}] ideas?
      values:
        bottles: {several: [mezcal, dry vermouth, Campari, rye whiskey, crème de cassis, spiced rum, Cointreau]}
        technique: [[shake, shaken], [stir, stirred], [blend, frozen]]
      defaults: {max_missing: 0}
    abv:
      purpose: compute a home brew's strength
      wordings:
      - Get the alcohol content from {og} down to {fg}.
      - My beer finished at {fg} after starting at {og}, so how strong is it?
      - The airlock has gone quiet at last. The hydrometer says {fg} today. On brew day it said {og}.
      values:
        og: {between: [1.04, 1.095], decimals: 3}
        fg: {between: [1.002, 1.02], decimals: 3}
    alcohol_units_in:
      purpose: count the alcohol units in some drinks
      wordings:
      - Count the[ {standard}] units in {serving_ml} at {strength_pct}%.
      - At {strength_pct} percent, how many units is {serving_ml}?
      - The nurse told me to keep a diary. Last night I had {serving_ml} of something labelled {strength_pct}%. What do I write down[ in {standard} units]?
      values:
        serving_ml: [[568, a UK pint], [750, a 75 cl bottle], [500, half a litre], [1000, a litre], [330, a 33 cl can]]
        strength_pct: {between: [3.2, 14.5], decimals: 1}
        standard: [[UK, British], [US, American], [AU, Australian]]
      defaults: {standard: UK}
    teaSteepGuide:
      purpose: give the water temperature and time for a tea
      wordings:
      - Tell me how to brew {leaf}[ in a {vessel}].
      - How hot and how long for[ the {infusion} steep of] {leaf}?
      - A colleague brought me {leaf} and mine keeps coming out bitter. What are the right settings[ on the {infusion} go]?
      values:
        leaf: [Tieguanyin, gyokuro, second-flush Darjeeling, Lapsang Souchong, rooibos, shou pu-erh]
        infusion: [[2, second], [3, third], [4, fourth], [5, fifth]]
        vessel: [gaiwan, teapot, mug]
      defaults: {infusion: 1}
    keg_order:
      purpose: order beer in a keg for a party
      wordings:
      - Send a {litres}-litre keg of {beer} to {drop.address} on {drop.date}[, {with_tap}].
      - For {drop.date}, can you deliver {beer} in the {litres} L barrel[, {with_tap}]? It's going to {drop.address}.
      - The rugby club is descending on {drop.address} on {drop.date}. They drink nothing but {beer}. {litres} litres should do it.
      values:
        beer: [Old Thumper's Best, Hazy Daze IPA, Kölsch 1396, Black Heron Oatmeal Stout, Saison du Meunier]
        litres: [20, 30, 50]
        drop.address: address
        drop.date: date
        with_tap: [[true, and lend me a pump], [false, though I have my own pump]]
      defaults: {with_tap: false}
    keg_return:
      purpose: have empty kegs collected and the deposit repaid
      wordings:
      - Collect {empties} from {address}.[ The deposit slip is {deposit_slip}.]
      - Can someone come to {address} and take {empties} away?
      - The party's over and we drained {empties}. I'd like my hallway back, and my deposit. We're at {address}.
      values:
        empties: [[1, the one keg], [2, both kegs], [3, all three kegs], [6, half a dozen kegs]]
        address: address
        deposit_slip: code
    cellar_drink_window:
      purpose: say when a wine is at its best
      wordings:
      - Give the drinking window for[ a {bottle_ml} of] {vintage} {producer_and_cuvee}.
      - Should I open my[ {bottle_ml} of] {producer_and_cuvee} {vintage} now or wait?
      - We found some {producer_and_cuvee} under Dad's stairs. The label says {vintage}. Is it past it?
      values:
        producer_and_cuvee: [Château Poujeaux, Viña Tondonia Reserva, Dönnhoff Hermannshöhle Spätlese, Penfolds Bin 389, Produttori del Barbaresco]
        vintage: {between: [1995, 2022]}
        bottle_ml: [[375, half bottle], [1500, magnum]]
      defaults: {bottle_ml: 750}
fashion:
  split: train
  questions:
  - Why do men's and women's shirts button on different sides?
  - Will flares ever come back for good?
  - What does smart casual really mean?
  functions:
    shoe_size_convert:
      purpose: translate a shoe size between sizing systems
      wordings:
      - Turn {known_in}[ {last}] shoe size {size} into {wanted_in}.
      - What's the {wanted_in} equivalent of a {size} in {known_in} shoes?
      - The boots I want are only listed in {wanted_in} sizes. I take a {known_in}[ {last}] {size}. Which do I click?
      values:
        size: {between: [5, 12]}
        known_in: [[UK, British], [US, American], [AU, Australian]]
        wanted_in: [[EU, continental], [JP, Japanese], [KR, Korean], [BR, Brazilian]]
        last: [[men, men's], [women, women's]]
      defaults: {timeout_ms: 5000}
    fit_finder:
      purpose: recommend a brand's clothing size from body measurements
      wordings:
      - 'Find my size at {label}: chest {body.chest}, waist {body.waist}, hips {body.hips}.'
      - With {body.hips} cm hips, a {body.waist} cm waist and a {body.chest} cm bust, what am I in {label}?[ I like things {ease}.]
      - I'm sick of posting things back to {label}. The tape says {body.waist} round the middle, {body.chest} round the chest and {body.hips} at the hips. Which size[ will sit {ease}]?
      values:
        label: [Marlowe & Finch, Uniqlo, COS, Ganni, Épure Atelier]
        body.chest: {between: [78, 125]}
        body.waist: {between: [60, 110]}
        body.hips: {between: [84, 130]}
        ease: [[slim, close to the body], [regular, neither tight nor loose], [relaxed, nice and baggy]]
      defaults: {ease: regular}
    alter_shorten:
      purpose: have a tailor take a garment up
      wordings:
      - Take my {garment} up {by_cm} cm[, {keep_hem}].
      - Could the tailor lose {by_cm} cm from the bottom of the {garment}?
      - I keep tripping in the {garment}. Shorter by {by_cm} centimetres would be perfect[, {keep_hem}].
      values:
        garment: [wool trousers, bridesmaid dress, selvedge jeans, trench coat, pleated skirt]
        by_cm: {between: [1.5, 9.0], decimals: 1}
        keep_hem: [[true, keeping the original hem], [false, with a fresh hem]]
      defaults: {keep_hem: false}
    alter_lengthen:
      purpose: have a tailor let a garment down
      wordings:
      - Let my {garment} down {by_cm} cm[ before {needed_by}].
      - Could the tailor add {by_cm} cm to the bottom of the {garment}?
      - A hot wash did the {garment} no favours. Longer by {by_cm} centimetres would be perfect.[ The deadline is {needed_by}.]
      values:
        garment: [wool trousers, bridesmaid dress, selvedge jeans, trench coat, pleated skirt]
        by_cm: {between: [1.0, 5.0], decimals: 1}
        needed_by: date
      defaults: {output: json}
    OutfitBuilder:
      purpose: put together a look around clothes that the user owns
      wordings:
      - Style my {anchorPieces} for {dressCode}[, with no {avoidColours}].
      - What could I wear to {dressCode} with the {anchorPieces}?
      - I've got {dressCode} coming up and I'm staring at the wardrobe. I'd love to use the {anchorPieces}.[ I look ill in {avoidColours}.]
      values:
        anchorPieces: {several: [mustard cardigan, white trainers, pinstripe blazer, leather midi skirt, denim jacket, silk scarf]}
        dressCode: [[business, a job interview], [cocktail, an evening drinks party], [casual, a lazy brunch], [black_tie, a formal gala]]
        avoidColours: {several: color}
    formalwear_hire:
      purpose: rent evening or ceremonial dress
      wordings:
      - Rent me the {outfit} in {size_code} for {wear_on}[, {backup_size}].
      - Is the {outfit} free on {wear_on}? I'm a {size_code}, so book it[, {backup_size}].
      - The awards dinner is on {wear_on} and I own nothing suitable. I was last measured as {size_code}. Hire the {outfit}.
      values:
        outfit: [midnight-blue tuxedo, grey morning suit, Prince Charlie kilt outfit, emerald ball gown, white tie and tails]
        size_code: [[38R, 38 regular], [40L, 40 long], [42S, 42 short], [44R, 44 regular], [36L, 36 long]]
        wear_on: date
        backup_size: [[true, and send a spare size too], [false, just the one size]]
      defaults: {backup_size: false}
    preloved_list_item:
      purpose: put second-hand clothing up for sale
      wordings:
      - List "{headline}" at {ask}, {grade}.[ Say {offers}.]
      - Can you sell something {grade} for £{ask} under the title "{headline}"?
      - I'm clearing out before the move. This one is {grade} and I want {ask} for it[, and {offers}]. Call it '{headline}'.
      values:
        headline: ['Vintage 80s Burberry mac, barely worn', Hand-knit Aran jumper (smoke-free home), 'Doc Martens 1460, cherry red', 'Maternity bundle, 7 pieces', Y2K cargo trousers with all the pockets]
        ask: {between: [8, 240]}
        grade: [[NWT, unworn with the tags on], [EUC, as good as new], [GUC, a bit worn], [FLAW, visibly damaged]]
        offers: [[true, I'm open to haggling], [false, the price is firm]]
      defaults: {offers: true, postage_paid: false}
    care_for_fabric:
      purpose: give washing advice for a fibre blend
      wordings:
      - Tell me how to wash {main_pct}% {main_fibre}[ blended with {other_fibre}].
      - Can a top that's {main_fibre}, {main_pct} percent, go in the machine[ to get {stain} out]?
      - I cut the itchy label off and regret it. I remember it said {main_pct}% {main_fibre}[ and the rest {other_fibre}]. How do I launder it?
      values:
        main_fibre: [merino, linen, viscose, cashmere, lyocell, silk]
        main_pct: {between: [55, 98]}
        other_fibre: [elastane, polyamide, acrylic, cotton]
        stain: [red wine, bike oil, turmeric, biro]
furniture:
  split: train
  questions:
  - Why is flat-pack so hard to put together?
  - What makes a chair an antique?
  - Should a sofa touch the wall?
  functions:
    will_it_fit:
      purpose: check that a piece of furniture passes through a doorway
      wordings:
      - Check a sofa {piece.w} wide, {piece.d} deep and {piece.h} high against a {door_w} cm door.
      - Will a {door_w} cm doorway take a couch that's {piece.h} tall, {piece.w} across and {piece.d} front to back?[ Note that {legs_off}.]
      - I may have made an expensive mistake. It's {piece.d} cm deep, {piece.h} high and {piece.w} wide[, and {legs_off}]. Our front door opens to {door_w}.
      values:
        piece.w: {between: [120, 260]}
        piece.d: {between: [60, 110]}
        piece.h: {between: [55, 105]}
        door_w: {between: [66, 92]}
        legs_off: [[true, the legs unscrew], [false, the legs are fixed]]
      defaults: {legs_off: false, door_h: 198}
    assembly_manual:
      purpose: fetch the instructions for a flat-pack product
      wordings:
      - Get the instructions for the {model}[ {as_video}].
      - Where are the directions for[ step {step} of] the {model}?
      - I recycled the box with the booklet still in it. The {model} is in forty bits on the carpet. Find me the guide[ {as_video}].
      values:
        model: [BJÖRKNÄS wardrobe, Hensley 6-Drawer Dresser, Loft Bed Mk III, Tamsin extending table, KLÄPPA shoe bench]
        step: {between: [2, 40]}
        as_video: [[true, as a video], [false, as a printable sheet]]
      defaults: {as_video: false}
    assembly_visit:
      purpose: book a fitter to build flat-pack furniture
      wordings:
      - Send someone to {postcode} on {when} to build the {models}[ {anchor_to_wall}].
      - Could a fitter put up the {models} on {when}[ {anchor_to_wall}]? We're in {postcode}.
      - Our marriage won't survive another Allen key. We're home in {postcode} on {when}. Get a professional for the {models}.
      values:
        models: {several: [BJÖRKNÄS wardrobe, Hensley 6-Drawer Dresser, Loft Bed Mk III, Tamsin extending table, KLÄPPA shoe bench]}
        postcode: zip
        when: date
        anchor_to_wall: [[true, and fix everything to the wall], [false, with no drilling]]
      defaults: {anchor_to_wall: false}
    spare_fittings:
      purpose: order replacement screws and fittings
      wordings:
      - Post fitting {part_no} to {ship_to}. I need {count}.
      - Can I get {count} of part {part_no} sent to {ship_to}?
      - The little bag of hardware vanished when we moved to {ship_to}. The diagram calls the cam lock {part_no}, and I'm short by {count}.
      values:
        part_no: {between: [100001, 149999]}
        count: [[1, a single one], [2, a pair], [4, four], [12, a dozen], [6, half a dozen]]
        ship_to: address
    swatches_request:
      purpose: send fabric samples
      wordings:
      - Mail samples of {fabrics} to {recipient}, {street}.
      - Could {recipient} at {street} have cuttings of {fabrics}?
      - Colours never look right on a screen. I live at {street} and want to feel {fabrics} first. Address it to {recipient}.
      values:
        fabrics: {several: [Moss Velvet, Oatmeal Bouclé, Ink Herringbone, Saddle Aniline, Blush Brushed Cotton, Storm Tweed]}
        recipient: person
        street: address
    reupholsterQuote:
      purpose: quote for re-covering a seat
      wordings:
      - Price re-covering my {seatType} in {cloth}[, {newFoam}].
      - How much to have {cloth} put on an old {seatType}?
      - It was my grandfather's {seatType} and it's threadbare. I'm set on {cloth}. Get me an estimate[, {newFoam}].
      values:
        seatType: [[wingback, wing chair], [sofa2, loveseat], [sofa3, three-seater], [ottoman, footstool], [chaise, chaise longue]]
        cloth: [Moss Velvet, Oatmeal Bouclé, Ink Herringbone, Saddle Aniline, Storm Tweed]
        newFoam: [[true, and replace the stuffing], [false, leaving the padding alone]]
      defaults: {newFoam: false, piping: false}
    shelf_sag:
      purpose: predict how far a shelf will bow
      wordings:
      - Work out the droop of {thick_mm} mm {board} over {span_mm} mm, carrying {loads_kg} kg.
      - Will things weighing {loads_kg} kg bend a {span_mm} mm shelf of {board}, {thick_mm} mm thick?
      - The alcove is {span_mm} mm wide and I have some {board} left over at {thick_mm} mm. My boxes of records weigh {loads_kg} kilos. How badly will it bow?
      values:
        span_mm: {between: [500, 1400]}
        thick_mm: {between: [12, 38]}
        loads_kg: {several: {between: [0.5, 9.5], decimals: 1}}
        board: [[mdf, MDF], [ply, birch plywood], [oak, solid oak], [chip, particle board]]
    mattress_trial_swap:
      purpose: exchange a mattress during its home trial
      wordings:
      - Swap the {have} mattress on {order_ref} for the {want} one.
      - Can I try the {want} mattress instead of my {have} one? The order was {order_ref}.
      - Six weeks in and my back still aches. I should have picked the {want} version on {order_ref}, not the {have}. Exchange it.
      values:
        order_ref: code
        have: [soft, medium, firm]
        want: [[plush, pillow-top], [ortho, orthopaedic], [hybrid, springs-and-foam]]
      defaults: {page: 1}
salons:
  split: train
  questions:
  - Does hair grow back thicker after shaving?
  - Why are barber poles striped?
  - Do I have to chat during a haircut?
  functions:
    chair_book:
      purpose: book hairdressing services
      wordings:
      - Book me {services} at {t} on {d}[ with {stylist}].
      - Has[ {stylist} at] the salon got {d} at {t} for {services}? Put me in[, {silent}].
      - I look like a hedge and there's a reunion coming. I can do {t} on {d}. I need {services}[, {silent}].
      values:
        services: {several: [cut and blow-dry, balayage, beard trim, root touch-up, keratin treatment, fringe trim]}
        d: date
        t: time
        stylist: first
        silent: [[true, and I'd rather not make small talk], [false, and I'm happy to natter]]
      defaults: {silent: false, verbose: false}
    chair_move:
      purpose: move a salon appointment to another day
      wordings:
      - Move {client}'s hair appointment from {was} to {becomes}.
      - Could {client} come to the salon on {becomes} instead of {was}?
      - It's {client}, and I'm so sorry to mess you about. {becomes} would work for my colour. I can no longer do {was}.
      values:
        client: person
        was: date
        becomes: date
    Nails_Manicure:
      purpose: book a treatment for the fingernails
      wordings:
      - Book my hands in on {day} for {finish} in {shade}[, {soak_off}].
      - Can I get a {finish} manicure on {day}? The colour is "{shade}".
      - Everyone will be looking at the ring. I want {shade} on my fingers, done in {finish}[, {soak_off}]. {day} is best.
      values:
        finish: [gel, acrylic, [dip, dipping powder], [polish, ordinary varnish]]
        shade: [Lincoln Park After Dark, Ballet Slippers, Big Apple Red, Mint Candy Apple, Don't Bossa Nova Me Around]
        day: weekday
        soak_off: [[true, and take the old set off first], [false, starting from bare nails]]
      defaults: {soak_off: false}
    Nails_Pedicure:
      purpose: book a treatment for the toenails
      wordings:
      - Book my feet in on {day} for {finish} in {shade}[, {callus_care}].
      - Can I get a {finish} pedicure on {day}? The colour is "{shade}".
      - Sandal season has crept up on me. I want {shade} on my toes, done in {finish}[, {callus_care}]. {day} is best.
      values:
        finish: [gel, acrylic, [dip, dipping powder], [polish, ordinary varnish]]
        shade: [Lincoln Park After Dark, Ballet Slippers, Big Apple Red, Mint Candy Apple, Don't Bossa Nova Me Around]
        day: weekday
        callus_care: [[true, and sort out my heels], [false, and skip the heels]]
      defaults: {callus_care: false, output: json}
    tint_formula:
      purpose: work out a hair colour mix
      wordings:
      - Formulate from level {natural_level} to {target_level}[ {tone}] on {grey_fraction} grey.
      - What do I mix to reach a[ {tone}] level {target_level} when she's a natural {natural_level} with {grey_fraction} white?
      - My two o'clock is about {grey_fraction} grey and has brought a photo of a level {target_level}. Her own base is {natural_level}. Give me the bowl.
      values:
        natural_level: {between: [2, 7]}
        target_level: {between: [5, 10]}
        grey_fraction: {between: [10, 90], form: percent}
        tone: [[A, ash], [G, golden], [C, copper], [V, violet]]
      defaults: {porosity: normal, timeout_ms: 5000, locale: en-US}
    massage_session:
      purpose: book a massage
      wordings:
      - Book {mins} of {modality} massage[ on my {focus}].
      - Could I have a {modality} massage for {mins}[, from a {therapist_gender}]?
      - I've been hunched over a laptop all month[ and feel it in my {focus}]. I can spare {mins}. Make it the {modality} one.
      values:
        modality: [[swedish, gentle relaxing], [deep, deep tissue], [stone, hot stone], [prenatal, pregnancy]]
        mins: [[30, half an hour], [60, an hour], [90, an hour and a half], [45, three quarters of an hour]]
        focus: {several: [lower back, shoulders, calves, neck, scalp]}
        therapist_gender: [[f, woman], [m, man]]
    spa_voucher:
      purpose: send a spa gift card
      wordings:
      - Email a ${value} spa voucher to {to_email} from {from_name}, saying "{greeting}"[ Hold it until {send_on}.]
      - Can {to_email} get a pamper card for {value} with the words "{greeting}"? Sign it {from_name}.
      - It's {from_name} here and I've left the present late. The card should read "{greeting}" Load {value} of spa credit on it and send it to {to_email}.
      values:
        value: {between: [25, 300]}
        to_email: email
        from_name: first
        greeting: ['Put your feet up for once, you''ve earned it.', No children allowed. Love you!, For the best sister a girl could ask for., Sorry about the kitchen ceiling., 'Thirty years and not one day off, so here''s one.']
        send_on: date
    barber_walkin_wait:
      purpose: give the walk-in wait at a barber's
      wordings:
      - Check the wait at {shop}[, {join}].
      - How many heads are in front of me at {shop}?
      - I've got a gap before my train. See how busy {shop} is[, {join}].
      values:
        shop: [Fade Street Social, Kemal's Turkish Barbers, The Dapper Badger, Short Back & Sides, Figaro e Figli]
        join: [[true, and put my name down], [false, but don't add me yet]]
      defaults: {join: false}
clinics:
  split: train
  questions:
  - Why are waiting rooms always running late?
  - What is the difference between an optician and an optometrist?
  - Why is doctors' handwriting so bad?
  functions:
    register_new_patient:
      purpose: enrol someone with a family practice
      wordings:
      - Sign {patient.name}, born {patient.born}, up with {practice}.[ An interpreter for {interpreter} is needed.]
      - Would {practice} take on {patient.name}? The birthday is {patient.born}.
      - We've just moved and {practice} is at the end of our road. My date of birth is {patient.born} and I'm {patient.name}. Get me on their books.
      values:
        practice: [Riverside Medical Group, Dr. Achterberg & Partners, St Olave's Health Centre, Clínica Buena Vista, The Limes Surgery]
        patient.name: person
        patient.born: [["14.03.1988", 14 March 1988], ["02.11.1959", 'November 2nd, 1959'], ["30.07.2001", 30 July 2001], ["09.01.1974", 'January 9, 1974'], ["21.12.1995", the 21st of December 1995]]
        interpreter: language
    transferRecords:
      purpose: send a patient's notes from one clinic to another
      wordings:
      - Send file {mrn} from {releasing} to {receiving}[, {withImaging}].
      - Can {receiving} get my notes, number {mrn}, out of {releasing}[, {withImaging}]?
      - My new doctor at {receiving} knows nothing about me. It's all still with {releasing} under {mrn}. Have it moved.
      values:
        mrn: number
        releasing: [Northgate Family Care, Elmhurst Clinic, Harbourview Practice, Mercy Outpatients]
        receiving: [The Limes Surgery, St Olave's Health Centre, Cedar Ridge Medical, Praxis am Markt]
        withImaging: [[true, scans included], [false, leaving out the scans]]
      defaults: {withImaging: false}
    dental_checkup:
      purpose: book a routine dental examination
      wordings:
      - Book {who} a routine look at the dentist from {not_before} on[, {hygienist}].
      - Can {who} have the six-monthly teeth check[, {hygienist},] any time from {not_before}?
      - Nothing hurts, but it's been two years since a dentist saw me. I'm away until {not_before}. The name's {who}.
      values:
        who: person
        not_before: date
        hygienist: [[true, with a scale and polish too], [false, without the cleaning]]
      defaults: {hygienist: false, nervous: false, output: json}
    dental_emergency:
      purpose: get a same-day dental appointment
      wordings:
      - 'Get {who} to a dentist today: "{complaint}", pain {pain} out of 10.'
      - Can a dentist see {who} urgently? It's a {pain} for pain, and the note should say "{complaint}".
      - This can't wait. Tell the dentist '{complaint}' and that I'd rate it {pain} of ten. I'm {who}.
      values:
        who: person
        complaint: [A crown came off in a toffee, Throbbing back molar that kept me up all night, Front tooth chipped on a bottle, My gum is swollen and hot, The wire on my brace has snapped]
        pain: {between: [1, 10]}
      defaults: {timeout_ms: 5000}
    contact_lens_reorder:
      purpose: reorder contact lenses
      wordings:
      - Order {supply_months} worth of[ {wear}] contacts, right {od}, left {os}.
      - Can I get {supply_months} supply of lenses at {os} for the left eye and {od} for the right?
      - I'm down to my last pair. The left box says {os} and the right one {od}. Send {supply_months} worth.
      values:
        od: {between: [-8.0, -0.5], decimals: 1}
        os: {between: [-8.0, -0.5], decimals: 1}
        supply_months: [[3, a quarter's], [6, half a year's], [12, a year's], [1, a month's]]
        wear: [[daily, throwaway], [biweekly, two-week], [monthly, thirty-day]]
      defaults: {wear: daily}
    travel_jabs_appt:
      purpose: book vaccinations before a journey
      wordings:
      - Book me shots for {vaccines} before I leave on {flying_on}[, {certificate}].
      - I fly on {flying_on}, so can the clinic do {vaccines} in time?
      - The tour company has sent a scary list. I still lack {vaccines}[, {certificate}]. The trip starts {flying_on}.
      values:
        vaccines: {several: [yellow fever, typhoid, hepatitis A, Japanese encephalitis, rabies, cholera]}
        flying_on: date
        certificate: [[true, and I need the stamped card for the border], [false, and no paperwork is needed]]
      defaults: {certificate: false}
    fit_note:
      purpose: request a doctor's note for an employer
      wordings:
      - Ask for a sick note for patient {patient_no}, covering {off_days} of {capacity}.
      - Could the doctor sign for {capacity} for {off_days}? My patient number is {patient_no}.
      - HR wants something in writing. We agreed on {capacity} at my visit, under number {patient_no}. It should last {off_days}.
      values:
        patient_no: number
        off_days: [[7, a week], [14, a fortnight], [10, ten days], [28, four weeks], [21, three weeks]]
        capacity: [[unfit, staying off altogether], [light, light duties only], [phased, a gradual return]]
      defaults: {disclose_diagnosis: true}
    referral_queue_position:
      purpose: show a patient's place on a specialist's waiting list
      wordings:
      - Check where referral {ubrn} stands with the {specialty} clinic.
      - How far up the {specialty} specialist's list am I? The letter says {ubrn}.
      - It's been five months and not a word from the {specialty} people. Look up {ubrn} and tell me how many are ahead.
      values:
        ubrn: code
        specialty: [[dermatology, skin], [cardiology, heart], [ophthalmology, eye], [orthopaedics, bone and joint], [audiology, hearing]]
      defaults: {page: 1}
childcare:
  split: train
  questions:
  - Why do toddlers love cardboard boxes?
  - Is it normal to cry at the first drop-off?
  - What is the difference between a nanny and an au pair?
  functions:
    sitter_tonight:
      purpose: book a babysitter for one evening
      wordings:
      - Get a babysitter[, {must_drive},] from {starts} for {hours} hours for kids aged {ages}.
      - Could someone mind children of {ages} for {hours} hours today, starting {starts}[, at up to {max_hourly} an hour]?
      - The cousins are staying and we've been given theatre tickets. We'd leave at {starts} and be gone {hours} hours. The ages are {ages}.
      values:
        starts: time
        hours: {between: [2, 7]}
        ages: {several: {between: [1, 12]}}
        must_drive: [[true, with their own car], [false, car not needed]]
        max_hourly: {between: [12, 30]}
      defaults: {must_drive: false, timeout_ms: 5000}
    nanny_search:
      purpose: find a nanny for regular work
      wordings:
      - Find a nanny in {town} for every {weekdays}, {live_in}[, who speaks {languages}].
      - Are there nannies[ with {min_years} years behind them] free each {weekdays} in {town}? They'd be {live_in}.
      - My leave ends soon and I'm panicking. We picture someone {live_in}, covering {weekdays} each week. We're in {town}.
      values:
        town: city
        weekdays: {several: weekday}
        live_in: [[true, living with us], [false, going home at night]]
        languages: {several: language}
        min_years: {between: [2, 15]}
      defaults: {first_aid: true}
    nursery_waitlist_join:
      purpose: put a child on a nursery's waiting list
      wordings:
      - Add {child.first_name}, {child.age_months} old, to the list at {setting}[ for {sessions}].
      - Can {setting} queue {child.first_name} for a place? The little one is {child.age_months} old[, and {sibling_attends}].
      - Everyone says {setting} fills up fast. Ours is {child.age_months} old and called {child.first_name}. Get us in line[ for {sessions}].
      values:
        setting: [Little Acorns Day Nursery, Tiddlywinks Too, Les Petits Canards, Busy Bees at Mill Lane, The Wendy House]
        child.first_name: first
        child.age_months: [[6, six months], [12, a year], [18, a year and a half], [24, two years], [30, two and a half years]]
        sessions: [[am, mornings], [pm, afternoons], [full, whole days]]
        sibling_attends: [[true, big brother already goes there], [false, we're a new family]]
      defaults: {sessions: full, sibling_attends: false}
    pickup_authorise:
      purpose: allow an adult to collect a child from daycare
      wordings:
      - Let {adult} fetch {child} from daycare[ {one_off}].
      - Can {child} go home with[ our {relation},] {adult}[ {one_off}]?
      - I'm stuck on the motorway and won't make it. {adult} has offered to come for {child}. Tell the nursery that's fine[ {one_off}].
      values:
        child: first
        adult: person
        relation: [[grandparent, granny], [aunt_uncle, auntie], [neighbour, next-door neighbour], [sitter, babysitter]]
        one_off: [[true, just for today], [false, from now on]]
      defaults: {one_off: false, page: 1, verbose: false}
    pickup_revoke:
      purpose: stop an adult from collecting a child from daycare
      wordings:
      - Stop {adult} fetching {child} from daycare[, {alert_me}].
      - Can you take {adult} off the people {child} may go home with?
      - Our arrangements have changed. {child} must not be handed to {adult} any more[, {alert_me}].
      values:
        child: first
        adult: person
        alert_me: [[true, and ring me if they turn up], [false, and there's no need to ring me]]
      defaults: {alert_me: false, timeout_ms: 5000}
    dailyDiaryEntry:
      purpose: write in a child's nursery diary for the parents
      wordings:
      - 'Add to {kid}''s diary[, with a nap of {napMins}]: {observation}'
      - Could you tell {kid}'s parents this in today's log? {observation}
      - It's nearly home time and I'm behind on the write-ups. This one is for {kid}[, who slept {napMins}]. {observation}
      values:
        kid: first
        observation: [Built a tower of nine blocks and cheered when it fell., 'Ate all the peas, one at a time.', Was a bit tearful after lunch but soon settled., Shared the red tricycle without being asked!, Said butterfly for the first time.]
        napMins: [[30, half an hour], [60, an hour], [90, an hour and a half], [120, two hours]]
    staff_ratio:
      purpose: give the carers that a nursery room must have
      wordings:
      - Work out staffing for {under2} babies, {twos} two-year-olds and {over3} older ones[ in {jurisdiction}].
      - How many adults must be in[ under the rules of {jurisdiction}] with {over3} over-threes, {under2} infants and {twos} aged two?
      - Two of my team have rung in sick. Today we have {twos} two-year-olds, {over3} in the big room and {under2} in the baby room. What's the legal minimum?
      values:
        under2: {between: [0, 12]}
        twos: {between: [0, 16]}
        over3: {between: [0, 30]}
        jurisdiction: [[ENG, England], [SCO, Scotland], [IRL, Ireland], [NZL, New Zealand]]
      defaults: {jurisdiction: ENG, output: json}
    daycare_net_fee:
      purpose: give the monthly daycare bill after subsidy
      wordings:
      - Work out our monthly nursery bill at {day_rate} a day, {days_pw} days a week, with {subsidy} subsidised.
      - If the government covers {subsidy}[ and we get {sibling_discount} off for a second child], what do {days_pw} days a week at {day_rate} cost a month?
      - I'm trying to see if going back to work pays. She'd be in {days_pw} days weekly and we qualify for {subsidy} help. The crèche charges {day_rate} daily.
      values:
        day_rate: {between: [45.0, 130.0], decimals: 2}
        days_pw: {between: [2, 5]}
        subsidy: {between: [15, 90], form: percent}
        sibling_discount: {between: [5, 20], form: percent}
      defaults: {sibling_discount: 0, timeout_ms: 5000}
charities:
  split: train
  questions:
  - Is it better to give time or money?
  - Why do charities send free pens?
  - Does giving make people happier?
  functions:
    pledge_monthly:
      purpose: start a regular gift to a charity
      wordings:
      - Give {cause} {per_month} pounds every month[, {gift_aid}].
      - Can I set up £{per_month} monthly[, on the {debit_day},] for {cause}?
      - I've cancelled a streaming service I never watched. That frees {per_month} a month, which should go to {cause}[, {gift_aid}].
      values:
        cause: [Médecins Sans Frontières, Shelterbox, Friends of the Brackenfield Hospice, Water for Turkana, St Mungo's]
        per_month: {between: [3, 75]}
        debit_day: [[1, first], [15, fifteenth], [28, twenty-eighth], [10, tenth]]
        gift_aid: [[true, and claim the tax back for them], [false, but I'm not a taxpayer]]
      defaults: {debit_day: 1, gift_aid: false}
    pledge_pause:
      purpose: suspend a regular gift for a while
      wordings:
      - Put my giving to {cause} on hold for {months}.
      - Could I take {months} off from my standing donation to {cause}?
      - Money's tight since the boiler went. I don't want to leave {cause} for good. Just stop the payments for {months}.
      values:
        cause: [Médecins Sans Frontières, Shelterbox, Friends of the Brackenfield Hospice, Water for Turkana, St Mungo's]
        months: [[3, a quarter], [6, half a year], [12, a year], [2, a couple of months]]
    createFundraiserPage:
      purpose: open a sponsorship page
      wordings:
      - Set up a page called "{pageTitle}" to raise {goal} for {beneficiary}[ by {closes}].
      - Can people sponsor me for {beneficiary} under the heading '{pageTitle}'? I'm aiming at {goal}.
      - I said it in the pub so now I have to do it. The target is {goal}, all for {beneficiary}. Name the page "{pageTitle}".
      values:
        pageTitle: [Dave Shaves It All Off, 100 Miles for Maureen, 'Three Peaks, Two Knees, One Weekend', 'Silent for a Day (Yes, Really)', 'Cold Water, Warm Hearts']
        beneficiary: [Alzheimer's Society, Mountain Rescue, Refuge, Teenage Cancer Trust, RNLI]
        goal: {between: [1000, 250000], form: rounded}
        closes: date
      defaults: {showTotal: true, timeout_ms: 5000}
    charity_overheads:
      purpose: show how much of a charity's spending goes on administration and fundraising
      wordings:
      - Show what charity {reg_no} spent on running itself[ in {fy}].
      - How much of each pound given to number {reg_no} reached the cause[ in {fy}]?
      - A man with a clipboard was very persuasive. His badge gave the charity as {reg_no}. Does it all go on admin?
      values:
        reg_no: {between: [200000, 1199999]}
        fy: [[FY22, "2022"], [FY23, "2023"], [FY24, "2024"], [FY21, "2021"]]
      defaults: {use_cache: true}
    charity_trustees:
      purpose: list the people on a charity's board
      wordings:
      - List who governs charity {reg_no}[, {include_former}].
      - Who sits on the board of number {reg_no}?
      - I'm writing a piece for the local paper on registered charity {reg_no}. Get me the trustees[, {include_former}].
      values:
        reg_no: {between: [200000, 1199999]}
        include_former: [[true, past ones too], [false, current ones only]]
      defaults: {include_former: false, use_cache: true}
    foodbank_dropoff:
      purpose: find a food bank that is short of given goods
      wordings:
      - Find a food bank near {near} that needs {goods}.
      - Who[ within {miles} miles] around {near} could use {goods}?
      - We over-ordered for an event and have boxes of {goods}. I'd hate to waste any. We're in {near}.
      values:
        goods: {several: [tinned fish, nappies, long-life milk, pasta sauce, toothpaste, instant coffee]}
        near: zip
        miles: {between: [2, 25]}
      defaults: {miles: 5}
    Grants_Match:
      purpose: find foundations that fund a project
      wordings:
      - Find funders for {ask_amount} of work on {themes}[ in {area}], for a charity with income of {org_income}.
      - We turn over {org_income} a year, so who might grant us {ask_amount} for {themes}[, {core_costs}]?
      - Our lottery money ends in spring. We work on {themes} and need {ask_amount}. Last year's accounts show {org_income} coming in.
      values:
        themes: {several: [youth work, homelessness, adult literacy, community gardens, mental health, digital inclusion]}
        ask_amount: {between: [5000, 3000000], form: rounded}
        org_income: {between: [20000, 40000000], form: rounded}
        area: region
        core_costs: [[true, including salaries and rent], [false, for project costs only]]
      defaults: {core_costs: false}
    employer_match_claim:
      purpose: ask an employer to match a worker's donations
      wordings:
      - Ask {employer} to match my gifts of {gifts}[ {ratio}].
      - I donated {gifts} this year, so can you get {employer} to add theirs[, {ratio}]?
      - I only just learned that {employer} tops up staff giving[ {ratio}]. My receipts are for {gifts}. File the claim.
      values:
        employer: company
        gifts: {several: {between: [5.0, 250.0], decimals: 2}}
        ratio: [[1.0, dollar for dollar], [2.0, two to one], [0.5, fifty cents on the dollar]]
      defaults: {ratio: 1.0}
utilities:
  split: train
  questions:
  - Why does tap water taste different from town to town?
  - What is the smell added to gas?
  - Who decides where pylons go?
  functions:
    submit_gas_reading:
      purpose: send in a gas meter reading
      wordings:
      - Log {reading} for gas on account {acct}[, read on {taken_on}].
      - Can you tell them the gas dial on {acct} says {reading}?
      - The estimated bills are ridiculous. I crawled under the stairs[ on {taken_on}] and the gas shows {reading}. My account is {acct}.
      values:
        acct: account
        reading: {between: [1000, 99999]}
        taken_on: date
      defaults: {output: json}
    submit_power_reading:
      purpose: send in the two registers of an electricity meter
      wordings:
      - 'Log electricity for {acct}: day {r1_day}, night {r2_night}.'
      - Can you tell them my off-peak is {r2_night} and my peak {r1_day}? It's electric account {acct}.
      - The electricity meter flips between two numbers. Overnight shows {r2_night}, daytime {r1_day}. Send them in for {acct}.
      values:
        acct: account
        r1_day: {between: [10000, 99999]}
        r2_night: {between: [1000, 60000]}
      defaults: {timeout_ms: 5000}
    outage_report:
      purpose: report that a supply has failed
      wordings:
      - Report no {supply} at {premises}.[ Mention that {vulnerable}.]
      - Can you let the network know {premises} has lost its {supply}[, and that {whole_street}]?
      - It went off halfway through making dinner[, and {whole_street}]. We're at {premises} with no {supply}. Log the fault.
      values:
        supply: [[electricity, power], [water, running water], gas, [broadband, internet]]
        premises: address
        whole_street: [[true, the neighbours are out too], [false, next door is fine]]
        vulnerable: [[true, someone here relies on medical equipment], [false, nobody here is at risk]]
      defaults: {vulnerable: false}
    outage_planned:
      purpose: list scheduled interruptions to a supply
      wordings:
      - List scheduled {supply} shut-offs for {postcode}[ over the next {days_ahead}].
      - Are they going to turn off the {supply} in {postcode}[ in the coming {days_ahead}]?
      - Men in hi-vis have been painting marks on our road in {postcode}. I work from home. Is any {supply} maintenance booked?
      values:
        supply: [[electricity, power], [water, running water], gas, [broadband, internet]]
        postcode: zip
        days_ahead: [[7, week], [14, fortnight], [21, three weeks], [2, forty-eight hours]]
      defaults: {days_ahead: 14}
    tariffCompare:
      purpose: rank energy tariffs for a household
      wordings:
      - Rank[ {term}] energy deals in {zip} for {annualKwh} kWh a year[, {greenOnly}].
      - Who's cheapest for {annualKwh} units a year at {zip}[, {greenOnly}]?
      - My contract ends soon and the renewal quote made me sit down. We're in {zip} and get through {annualKwh} kWh annually. What[ {term}] offers are out there?
      values:
        annualKwh: {between: [1500, 18000], form: rounded}
        zip: zip
        term: [[fix12, one-year fixed], [fix24, two-year fixed], [svt, variable], [tou, time-of-use]]
        greenOnly: [[true, renewables only], [false, from any source]]
      defaults: {greenOnly: false, paymentMethod: dd}
    move_supply:
      purpose: close utilities at one home and open them at another
      wordings:
      - Move my {services} from {leaving} to {joining} on {handover}.
      - Can I have {services} running at {joining} from {handover}, and stopped at {leaving}?
      - We get the keys to {joining} on {handover}! The account for {services} is still at {leaving}. Switch it across.
      values:
        leaving: address
        joining: address
        handover: date
        services: {several: [[elec, electricity], gas, [h2o, water], [net, broadband]]}
    leak_check:
      purpose: judge from daily water use whether a pipe is leaking
      wordings:
      - Check {daily_m3} cubic metres a day for a leak, given that {occupants}.
      - Since {occupants}, do daily water figures of {daily_m3} m³ point to a burst pipe?
      - I can hear hissing under the floor at night. The meter went up by {daily_m3} on recent days, and {occupants}. Should I worry?
      values:
        daily_m3: {several: {between: [0.2, 1.9], decimals: 2}}
        occupants: [[1, I live alone], [2, it's just the two of us], [4, we're a couple with two kids], [5, there are five of us]]
      defaults: {garden_tap: false, use_cache: true, verbose: false}
    arrears_plan:
      purpose: agree instalments on an unpaid utility bill
      wordings:
      - Spread the {owed} due on {account_no} at {affordable} a {cadence}.
      - Would they take {affordable} each {cadence} towards my {owed} energy debt? The account is {account_no}.
      - I fell behind on {account_no} over the winter. Every {cadence} I can manage {affordable}. The red letter says {owed}.
      values:
        account_no: account
        owed: {between: [120.0, 2400.0], decimals: 2}
        affordable: {between: [10, 90]}
        cadence: [[W, week], [F, fortnight], [M, month]]
    bin_day:
      purpose: give the next kerbside collection
      wordings:
      - Look up the next[ {stream}] collection at {house}.
      - When does the lorry come to {house}[ for {stream}]?
      - The bank holiday has thrown me and half the street has bins out. We're {house}. Which day is it?
      values:
        house: address
        stream: [[residual, general rubbish], [dry, recycling], [organic, food scraps], [green, garden clippings]]
taxes:
  split: train
  questions:
  - Why was there once a tax on windows?
  - Is a flat tax fairer?
  - Why does the tax year start on such an odd date?
  functions:
    vat_add:
      purpose: add sales tax to a net price
      wordings:
      - Put {rate_pct}% VAT on top of {net}.
      - What does {net} become once {rate_pct} percent tax goes on?
      - I always quote without tax and this customer wants the full figure. VAT here is {rate_pct}%. My price is {net}.
      values:
        net: {between: [10.0, 4000.0], decimals: 2}
        rate_pct: {between: [5, 27]}
    vat_strip:
      purpose: take sales tax out of a gross price
      wordings:
      - Back {rate_pct}% VAT out of {gross}.
      - What was {gross} before the {rate_pct} percent tax went on?
      - The till receipt only shows a total of {gross}. That includes VAT at {rate_pct}%. I need the bare price.
      values:
        gross: {between: [10.0, 4000.0], decimals: 2}
        rate_pct: {between: [5, 27]}
      defaults: {output: json}
    cgt_estimate:
      purpose: estimate the tax on a capital gain
      wordings:
      - Estimate gains tax on {asset} bought for {basis} and sold for {proceeds} after {held_months}.
      - What tax is due if I get {proceeds} for {asset} that cost me {basis}? I've been the owner for {held_months}.[ I have {losses_bf} of old losses.]
      - After {held_months} I've finally sold up. It was {asset}, and {proceeds} landed in my account. I'd put in {basis}, so what does the taxman want?
      values:
        proceeds: {between: [200000, 4000000], form: rounded}
        basis: {between: [20000, 190000], form: rounded}
        held_months: [[6, half a year], [18, a year and a half], [24, two years], [120, a decade], [60, five years]]
        asset: [[equity, shares], [realty, a rental flat], [crypto, bitcoin], [collectible, rare stamps]]
        losses_bf: {between: [1000, 50000], form: rounded}
      defaults: {losses_bf: 0, locale: en-US}
    Refund_Track:
      purpose: track an income tax refund
      wordings:
      - Trace my ${expected} refund for {taxYear}, filed {filingStatus}.
      - I filed {filingStatus} for {taxYear}, so where's my {expected} dollars?
      - I've already spent the {expected} in my head. The return went in {filingStatus} ages ago. Has the {taxYear} rebate been sent?
      values:
        taxYear: {between: [2020, 2025]}
        filingStatus: [[S, on my own as a single person], [MFJ, together with my spouse], [MFS, separately from my spouse], [HOH, as head of household]]
        expected: {between: [150, 7800]}
      defaults: {use_cache: true}
    filing_extension:
      purpose: ask for more time to file a tax return
      wordings:
      - Request extra time on form {form} for taxpayer {taxpayer_id}, stating "{grounds}".[ Pay {pay_now} on account.]
      - Can my {form} deadline be put back? The reason is "{grounds}" and my reference is {taxpayer_id}.
      - There's no way I'll finish in time. Tell them '{grounds}'. It's for {taxpayer_id}, the {form}.
      values:
        taxpayer_id: number
        form: ["1040", SA100, 1120-S, T1 General, "1065"]
        grounds: [My records were destroyed in a flood, I was in hospital for most of March, Our accountant retired without warning, I am still waiting for a statement from abroad, There has been a death in the family]
        pay_now: {between: [100, 9000]}
      defaults: {pay_now: 0}
    is_deductible:
      purpose: say whether costs can be set against tax
      wordings:
      - Check whether a {occupation}[ in {country}] can write off {outlays}.
      - Can I claim {outlays} as a {occupation}?
      - I've got a shoebox of receipts, mostly for {outlays}. I work as a {occupation}[ in {country}]. Does any of it lower my tax?
      values:
        outlays: {several: [steel-toe boots, union dues, home broadband, client lunches, parking fines, a standing desk]}
        occupation: [freelance translator, district nurse, scaffolder, driving instructor, session musician]
        country: countrycode
      defaults: {output: json}
    death_duty:
      purpose: estimate the tax on an estate
      wordings:
      - Estimate inheritance tax on {estate.assets} less {estate.debts} of debts, all to the {heir}.
      - What will his {heir} pay if he owed {estate.debts} and owned {estate.assets}[, with {charity_share} going to good causes]?
      - I'm the executor and out of my depth. The will names the {heir}. There's a {estate.debts} mortgage against property worth {estate.assets}.
      values:
        estate.assets: {between: [400000, 90000000], form: rounded}
        estate.debts: {between: [10000, 350000], form: rounded}
        heir: [[spouse, widow], [lineal, children], [sibling, brother], [unrelated, best friend]]
        charity_share: {between: [2, 30], form: percent}
      defaults: {charity_share: 0}
    decode_tax_code:
      purpose: explain a tax code
      wordings:
      - Explain tax code {code}.
      - Why does it say {code} where my tax code goes?
      - A brown envelope came this morning. Apparently I'm now on {code}. Put that in plain English.
      values:
        code: [1257L, BR, K475, S1100M, 0T W1, D0]
      defaults: {timeout_ms: 5000}
    residency_day_test:
      purpose: decide whether stays in a country make someone resident for tax
      wordings:
      - Test my tax residence in {nation} on visits of {stay_lengths} days.[ Note that {has_home}.]
      - Do trips lasting {stay_lengths} days make me liable in {nation}?
      - Work keeps sending me to {nation}[, and {has_home}]. My passport stamps add up to stays of {stay_lengths} days. Have I become resident?
      values:
        nation: country
        stay_lengths: {several: {between: [4, 70]}}
        has_home: [[true, I keep a flat there], [false, I only ever use hotels]]
      defaults: {has_home: false, verbose: false}
loans:
  split: train
  questions:
  - Is it ever wise to lend to a friend?
  - Why was charging interest once a sin?
  - Where does the word mortgage come from?
  functions:
    borrowing_ceiling:
      purpose: estimate the largest mortgage that a household could get
      wordings:
      - Estimate my top mortgage on pay of {income1} with {deposit} down[, plus a partner on {income2}].
      - With {deposit} saved and a salary of {income1}, how much would a bank lend me[ if I pay {monthly_commitments} a month on a car]?
      - We're tired of renting.[ My wife makes {income2}.] I earn {income1} and there's {deposit} in the house fund. What can we borrow?
      values:
        income1: {between: [25000, 180000], form: rounded}
        income2: {between: [15000, 120000], form: rounded}
        deposit: {between: [10000, 300000], form: rounded}
        monthly_commitments: {between: [50, 900]}
      defaults: {income2: 0, monthly_commitments: 0, dependants: 0}
    refi_breakeven:
      purpose: find how many months a refinancing takes to pay for itself
      wordings:
      - Find the payback on moving {balance} from {old_rate} to {new_rate} with {closing_costs} in fees.
      - If I pay {closing_costs} to get {new_rate} instead of {old_rate} on {balance}, when am I ahead?
      - A broker rang offering {new_rate}, for a fee of {closing_costs}. We still owe {balance} and are stuck on {old_rate}. How long before it's worth it?
      values:
        balance: {between: [80000, 900000], form: rounded}
        old_rate: {between: [5.5, 8.5], decimals: 1, form: percent}
        new_rate: {between: [2.5, 5.4], decimals: 1, form: percent}
        closing_costs: {between: [900, 9000]}
    overpay_once:
      purpose: make one extra payment on a loan
      wordings:
      - Knock a lump of {sum} off loan {loanId}[ so that I {effect}].
      - Can I make a one-off payment of {sum} to {loanId}?
      - My bonus came through, for once. Throw {sum} at {loanId}, this time only.[ I'd like to {effect}.]
      values:
        loanId: code
        sum: {between: [1000, 60000], form: rounded}
        effect: [[term, finish sooner], [instalment, pay less each month]]
      defaults: {effect: term}
    overpay_regular:
      purpose: add a standing extra amount to each loan payment
      wordings:
      - Pay {sum} more on loan {loanId} every month[ until {until}].
      - Can I raise each instalment of {loanId} by {sum}?
      - I got a small rise and won't miss it. From now on add {sum} a month to {loanId}.
      values:
        loanId: code
        sum: {between: [25, 600]}
        until: date
    settlement_figure:
      purpose: give the sum that clears a loan in full
      wordings:
      - Quote the payoff on {agreement} for {good_through}[, {letter}].
      - If I close {agreement} on {good_through}, what's left to pay?
      - I'm selling the car on {good_through} and the finance has to go. Get the final number for {agreement}[, {letter}].
      values:
        agreement: code
        good_through: date
        letter: [[true, and put it in writing], [false, and don't bother with a letter]]
      defaults: {letter: false}
    payment_holiday:
      purpose: ask to skip loan repayments for a time
      wordings:
      - Freeze repayments on {ref} for {skip}, as {hardship}.
      - Since {hardship}, could I have {skip} off paying {ref}?
      - This is embarrassing, but {hardship}. The loan is {ref}. I need {skip} of breathing space.
      values:
        ref: code
        skip: [[1, a month], [2, a couple of months], [3, a quarter], [6, half a year]]
        hardship: [[job_loss, I've been laid off], [illness, I'm too unwell to work], [new_child, we've just had a baby], [separation, my partner has moved out]]
      defaults: {use_cache: true}
    blended_apr:
      purpose: give the average rate of several debts of equal size and compare it with one consolidation loan
      wordings:
      - Compare equal debts at {aprs} percent with one loan at {offer_apr}%.
      - Does {offer_apr}% beat my mix of {aprs} percent, with the same owed on each?
      - I owe about the same on every card and I've lost track. They charge {aprs} percent. The credit union would roll them up at {offer_apr}%.
      values:
        aprs: {several: {between: [3.9, 34.9], decimals: 1}}
        offer_apr: {between: [5.0, 15.0], decimals: 1}
      defaults: {use_cache: true}
    pawn_quote:
      purpose: estimate a pawnbroker's advance
      wordings:
      - Quote a {weeks}-week pawn on my {pledges}[, {boxed}].
      - What would a pawnshop lend on the {pledges} for {weeks} weeks?
      - I only need tiding over for {weeks} weeks. I could leave the {pledges}[, {boxed}]. How much would I get?
      values:
        pledges: {several: [gold signet ring, Omega wristwatch, tenor saxophone, pearl necklace, DSLR camera]}
        weeks: {between: [2, 26]}
        boxed: [[true, with the original papers], [false, with no paperwork]]
      defaults: {boxed: false}
    guarantor_invite:
      purpose: invite someone to back a loan application
      wordings:
      - Ask {backer.name} at {backer.email} to guarantee application {application}[, up to {cap}].
      - Can the co-signer forms for {application} go to {backer.email}? That's {backer.name}.
      - The bank says my credit history is too thin on {application}. {backer.name} has agreed to stand behind me[ for {cap} at most]. The address is {backer.email}.
      values:
        application: code
        backer.name: person
        backer.email: email
        cap: {between: [2000, 50000], form: rounded}
pensions:
  split: train
  questions:
  - Who invented retirement?
  - Will there still be a state pension in fifty years?
  - What do people miss most about work?
  functions:
    state_pension_date:
      purpose: tell when someone reaches state pension age
      wordings:
      - Give the state retirement date in {scheme_country} for a birth on {dob}.
      - I was born on {dob}, so when does my government pension start in {scheme_country}?
      - They keep moving the goalposts here in {scheme_country}. My birthday is {dob}. When can I claim?
      values:
        dob: [["19640318", 18 March 1964], ["19711102", 'November 2, 1971'], ["19590727", 27 July 1959], ["19850109", 'January 9th, 1985'], ["19680530", the 30th of May 1968]]
        scheme_country: countrycode
    state_pension_amount:
      purpose: forecast the weekly state pension
      wordings:
      - Forecast the state pension in {scheme_country} on {qualifying_years} years paid in[, deferred {defer_years} years].
      - How much will the government in {scheme_country} pay me after {qualifying_years} years of stamps?
      - I took a long break to raise the children, so I have only {qualifying_years} years on record. This is in {scheme_country}. What will I get a week[ if I wait {defer_years} more years]?
      values:
        qualifying_years: {between: [8, 44]}
        scheme_country: countrycode
        defer_years: {between: [2, 5]}
      defaults: {defer_years: 0}
    Pot_Trace:
      purpose: find lost workplace pensions
      wordings:
      - Track down my old pension from {formerEmployers}[, between {fromYear} and {toYear}].
      - Who now holds the retirement money from my time at {formerEmployers}?[ I was called {previousSurname} then.]
      - I found some ancient payslips in the loft from {formerEmployers}.[ I left in {toYear}, having started in {fromYear}.] Is there a pot with my name on it?
      values:
        formerEmployers: {several: [Woolworths, British Leyland, Pan Am, Hargreaves & Daughters Ltd, Nortel Networks, Blockbuster]}
        fromYear: {between: [1975, 1992]}
        toYear: {between: [1993, 2010]}
        previousSurname: last
    Pot_Transfer:
      purpose: move a pension from one provider to another
      wordings:
      - Move pension {policyNo} from {ceding} to {acquiring}[, {inSpecie}].
      - Can {acquiring} take over plan {policyNo}, which {ceding} has now?
      - I want everything under one roof at {acquiring}. The last straggler is {policyNo} with {ceding}. Bring it over[, {inSpecie}].
      values:
        ceding: [Scottish Widows, Fidelity, Nest, AustralianSuper, Standard Life]
        acquiring: [Vanguard, PensionBee, AJ Bell, Hostplus, Charles Schwab]
        policyNo: code
        inSpecie: [[true, keeping the same holdings], [false, selling up to cash first]]
      defaults: {inSpecie: false}
    set_contribution:
      purpose: change what a member pays into a workplace pension
      wordings:
      - Set member {member}'s pension saving to {employee_pct}%[, {sacrifice}].
      - Can I put away {employee_pct} percent of my wages[ {sacrifice}]? I'm member {member}.
      - Turning forty has frightened me. My scheme number is {member}. Make my share {employee_pct}% from next month.
      values:
        member: number
        employee_pct: {between: [3.0, 18.0], decimals: 1}
        sacrifice: [[true, out of pay before tax], [false, out of pay after tax]]
      defaults: {escalate_yearly: false}
    annuity_quote:
      purpose: quote a lifetime income for a pension pot
      wordings:
      - Quote an annuity on {pot} at age {age}[, {escalation}].
      - At {age}, what income for life does {pot} buy[ if {survivor_fraction} of it carries on to my husband]?
      - I want a guaranteed cheque and no more watching markets. I have {pot} and I'm {age}.[ For what it's worth, {smoker}.]
      values:
        pot: {between: [40000, 2000000], form: rounded}
        age: {between: [55, 80]}
        survivor_fraction: [[0.5, half], [1.0, all], [0.75, three quarters], [0.25, a quarter]]
        escalation: [[level, staying flat], [rpi, tracking prices], [fixed3, rising three percent a year]]
        smoker: [[true, I'm on twenty a day], [false, I've never touched tobacco]]
      defaults: {survivor_fraction: 0, escalation: level, smoker: false, guarantee_years: 0}
    drawdown_lasts:
      purpose: tell how long a pension pot survives withdrawals
      wordings:
      - See how long {fund} lasts drawing {yearly_take} a year at {growth} growth[ and {charges} in fees].
      - If I live on {yearly_take} a year and markets give {growth}, when does my {fund} run dry?
      - My mother lived to 101, which worries me. Assume returns of {growth} on {fund}. I'd spend {yearly_take} annually.
      values:
        fund: {between: [100000, 3000000], form: rounded}
        yearly_take: {between: [8000, 95000], form: rounded}
        growth: {between: [1.0, 7.0], decimals: 1, form: percent}
        charges: {between: [0.2, 1.5], decimals: 1, form: percent}
      defaults: {charges: 0.005}
    fund_switch:
      purpose: change the funds that a pension is invested in
      wordings:
      - Point pension {plan} at {into}, for {existing_too}.
      - Could plan {plan} be invested in {into}, for {existing_too}?
      - I've been in the default fund for years without looking. I prefer {into}. Apply that to {existing_too} in {plan}.
      values:
        plan: code
        into: {several: [Global Equity Tracker, Sharia Growth, Index-Linked Gilts, Ethical Balanced, Target Date 2045]}
        existing_too: [[true, both what's there and future payments], [false, future payments only]]
payroll:
  split: train
  questions:
  - Why are wages called a salary?
  - Should colleagues tell each other what they earn?
  - Is weekly or monthly pay better?
  functions:
    payrun_preview:
      purpose: calculate a pay run without paying anybody
      wordings:
      - Do a dry run of {period} wages for {group}[, {variances}].
      - What would the {group} payroll come to for {period}, before I commit?
      - I don't trust the new timesheets. Show me a draft of {group} pay for {period}[, {variances}]. Nothing should go out yet.
      values:
        group: [warehouse, head office, weekend crew, field sales, night porters]
        period: [[2025-03, March 2025], [2025-11, November 2025], [2026-01, January 2026], [2025-07, July 2025], [2026-04, April 2026]]
        variances: [[true, and flag big changes], [false, and just give totals]]
      defaults: {variances: false}
    payrun_commit:
      purpose: finalise a pay run and send the money
      wordings:
      - Release {period} wages for {group}, approved by {approver}[, {email_slips}].
      - Can you pay {group} for {period} now that {approver} has signed?
      - '{approver} has been through the figures twice. The bank cut-off is close. Push the {group} payroll for {period} out for real[, {email_slips}].'
      values:
        group: [warehouse, head office, weekend crew, field sales, night porters]
        period: [[2025-03, March 2025], [2025-11, November 2025], [2026-01, January 2026], [2025-07, July 2025], [2026-04, April 2026]]
        approver: person
        email_slips: [[true, and send everyone their slips], [false, but hold the slips back]]
      defaults: {email_slips: true}
    overtime_due:
      purpose: compute pay for extra hours
      wordings:
      - Total overtime of {extra_hours} hours at {multiplier} on {base_hourly}.
      - On {base_hourly} an hour with {multiplier}, what are stints of {extra_hours} hours over worth?
      - Stocktake week was brutal. I stayed late by {extra_hours} hours, and we get {multiplier}. My usual rate is {base_hourly}.
      values:
        base_hourly: {between: [11.5, 48.0], decimals: 2}
        extra_hours: {several: {between: [0.5, 6.0], decimals: 1}}
        multiplier: [[1.5, time and a half], [2.0, double time], [1.25, time and a quarter], [3.0, triple time]]
    onboardStarter:
      purpose: put a new employee on the payroll
      wordings:
      - Add {emp.name} to payroll as {emp.job} on {salary} from {firstDay}[, paid {freq}].
      - Can you set up our new {emp.job}, starting {firstDay}[ {studentLoan}]? It's {emp.name}, at {salary} a year.
      - We finally filled the post at {salary}. {emp.name} joins on {firstDay}. The contract says {emp.job}.
      values:
        emp.name: person
        emp.job: [Junior Sous Chef, Forklift Operator, Head of People & Culture, Accounts Payable Clerk, Night Auditor]
        salary: {between: [22000, 160000], form: rounded}
        firstDay: date
        freq: [[W, every Friday], [B, every other week], [M, once a month]]
        studentLoan: [[true, with student loan deductions], [false, with no student debt]]
      defaults: {freq: M, studentLoan: false}
    offboardLeaver:
      purpose: take an employee off the payroll and work out the final pay
      wordings:
      - Close payroll for {staffNo}, who {why}, as of {lastDay}[, with {unusedLeave} days' holiday owing].
      - Number {staffNo} {why}, so can you do the last pay up to {lastDay}?
      - We've signed the card and bought the cake. {lastDay} is the final shift for employee {staffNo}, who {why}.[ There are {unusedLeave} vacation days left.]
      values:
        staffNo: number
        lastDay: date
        why: [[RES, handed in their notice], [RED, was made redundant], [RET, is retiring], [EOC, reached the end of the contract]]
        unusedLeave: {between: [0.5, 18.5], decimals: 1}
      defaults: {unusedLeave: 0, offset: 0}
    apply_raise:
      purpose: raise pay by a proportion
      wordings:
      - Give {people} {uplift} more from {effective}[, {backpay}].
      - From {effective}, can salaries go up {uplift} for {people}?
      - Reviews are done at last. The board agreed {uplift} for {people}. It counts from {effective}[, {backpay}].
      values:
        people: {several: person}
        uplift: {between: [1.5, 12.0], decimals: 1, form: percent}
        effective: date
        backpay: [[true, and make up any arrears], [false, with no arrears]]
      defaults: {backpay: false}
    award_bonus:
      purpose: add a one-time payment to the next payslip
      wordings:
      - Pay {people} a one-off {amount} labelled "{slip_text}"[, {gross_up}].
      - Can a line reading '{slip_text}' for {amount} go on the next pay of {people}?
      - Credit where it's due. I want {amount} a head extra this month for {people}[, {gross_up}]. Show it as "{slip_text}".
      values:
        people: {several: person}
        amount: {between: [100, 5000]}
        slip_text: [Thanks for saving the Henderson account, Ten years' service award, 'Referral reward, spring intake', Christmas Eve cover, Q3 target smashed]
        gross_up: [[true, and we'll cover the tax], [false, taxed as usual]]
      defaults: {gross_up: false}
    tronc_split:
      purpose: share pooled tips by hours worked
      wordings:
      - Divide {pool} in tips over hours of {hours_each}[, after {kitchen_cut_pct}% for the kitchen].
      - The servers did {hours_each} hours, so who gets what from a {pool} jar?
      - It was a good week for gratuities, {pool} in all.[ The chefs take {kitchen_cut_pct} percent.] The rota shows {hours_each} hours. Share it out.
      values:
        pool: {between: [150.0, 3200.0], decimals: 2}
        hours_each: {several: {between: [6, 48]}}
        kitchen_cut_pct: {between: [5, 35]}
      defaults: {kitchen_cut_pct: 0}
accounting:
  split: train
  questions:
  - Who came up with double-entry bookkeeping?
  - Why are losses said to be in the red?
  - Is accountancy really dull?
  functions:
    gl_post:
      purpose: post a journal entry to the general ledger
      wordings:
      - Debit {dr} and credit {cr} with {amt}, narrated "{narrative}"[, {auto_reverse}].
      - Can you journal {amt} with the credit to {cr} and the debit to {dr}? Describe it as "{narrative}".
      - One more before I go home. The text is '{narrative}', for {amt}. {cr} takes the credit, {dr} the debit[, {auto_reverse}].
      values:
        dr: [Office Rent, Prepayments, Motor Expenses, Bad Debts, Work in Progress]
        cr: [Accruals, Petty Cash, Trade Creditors, Director's Loan, Suspense]
        amt: {between: [20.0, 9500.0], decimals: 2}
        narrative: [To correct March misposting, Being rent accrued for the quarter, Reclass per auditor's note 14, Van repair paid personally by J. Obi, Year-end cut-off adjustment]
        auto_reverse: [[true, and undo it next period], [false, and leave it standing]]
      defaults: {auto_reverse: false, locale: en-US}
    aged_debtors:
      purpose: list what customers owe, by age
      wordings:
      - Run the receivables ageing at {as_at}[ for {customers}].
      - Who still owed us money on {as_at}[, more than {older_than} days late]?
      - Cash is tight and I'm in a mood to make phone calls. Show the unpaid sales invoices as of {as_at}[ from {customers}].
      values:
        as_at: date
        older_than: {between: [30, 120]}
        customers: {several: company}
      defaults: {older_than: 0, bucket_days: 30, output: json}
    aged_creditors:
      purpose: list what is owed to suppliers, by age
      wordings:
      - Run the payables ageing at {as_at}[ for {suppliers}].
      - Whom did we still owe money on {as_at}[, more than {older_than} days late]?
      - I'd like to avoid being put on stop again. Show the bills we hadn't paid as of {as_at}[ to {suppliers}].
      values:
        as_at: date
        older_than: {between: [30, 120]}
        suppliers: {several: company}
      defaults: {older_than: 0, bucket_days: 30}
    bankRec:
      purpose: reconcile a bank statement with the cash book
      wordings:
      - Reconcile a statement of {stmtBal} to books of {bookBal}, with cheques of {uncleared} outstanding.
      - Do uncashed payments of {uncleared} explain why our ledger has {bookBal} and the bank {stmtBal}?
      - I've been staring at this since lunch. We show {bookBal}, and {uncleared} haven't cleared. The bank insists on {stmtBal}.
      values:
        stmtBal: {between: [1000.0, 9000.0], decimals: 2}
        bookBal: {between: [1000.0, 9000.0], decimals: 2}
        uncleared: {several: {between: [12.0, 780.0], decimals: 2}}
    Period_Lock:
      purpose: close an accounting period to further entries
      wordings:
      - Close the books of {entity} for {qtr}.
      - Can you stop anyone posting to {qtr} in {entity}?
      - Somebody keeps backdating invoices. We've reported {qtr} already. Freeze it for {entity}.
      values:
        entity: [Harrow & Vale Holdings Ltd, Blaupunkt Süd GmbH, Kestrel Logistics LLC, Two Magpies Bakery, Oyelaran Consulting]
        qtr: [[2025Q1, the first quarter of 2025], [2025Q3, the third quarter of 2025], [2024Q4, the last quarter of 2024], [2026Q2, April to June 2026]]
      defaults: {page: 1}
    Period_Reopen:
      purpose: allow entries again in a closed accounting period
      wordings:
      - Unlock the books of {entity} for {qtr}[, just for {only_user}].
      - Can you allow postings[ by {only_user}] to {qtr} again in {entity}?
      - A bill has turned up behind the radiator. It belongs in {qtr}, which is shut. Open it back up for {entity}.
      values:
        entity: [Harrow & Vale Holdings Ltd, Blaupunkt Süd GmbH, Kestrel Logistics LLC, Two Magpies Bakery, Oyelaran Consulting]
        qtr: [[2025Q1, the first quarter of 2025], [2025Q3, the third quarter of 2025], [2024Q4, the last quarter of 2024], [2026Q2, April to June 2026]]
        only_user: username
      defaults: {timeout_ms: 5000}
    audit_materiality:
      purpose: set the materiality threshold for an audit
      wordings:
      - Set materiality at {factor} of {benchmark}, which is {benchmark_value}.
      - With {benchmark} of {benchmark_value}, how big must an error be to matter at {factor}?
      - Planning starts on Monday and the partner likes {factor}. The client reports {benchmark_value} for {benchmark}. What's our threshold?
      values:
        benchmark: [[revenue, turnover], [pbt, pre-tax profit], [assets, the balance sheet total], [equity, net worth]]
        benchmark_value: {between: [2000000, 900000000], form: rounded}
        factor: {between: [0.5, 5.0], decimals: 1, form: percent}
      defaults: {performance_haircut: 0.75}
    acid_test:
      purpose: compute the quick ratio
      wordings:
      - Get the quick ratio from short-term assets of {current.assets}, stock of {inventory} and short-term debts of {current.liabilities}.
      - We owe {current.liabilities} within the year, so how liquid are we with {current.assets} in current assets, {inventory} of it stock?
      - The lender has a covenant on this. The warehouse holds {inventory}, out of {current.assets} of current assets. Against that, {current.liabilities} falls due soon.
      values:
        current.assets: {between: [500000, 80000000], form: rounded}
        current.liabilities: {between: [300000, 60000000], form: rounded}
        inventory: {between: [20000, 450000], form: rounded}
    issue_credit_note:
      purpose: credit a customer against an invoice
      wordings:
      - Credit {portion} of invoice {inv}[, because {cause}].
      - Can you raise a credit note on {inv} for {portion} of it?
      - I've had the customer on the phone for an hour.[ In short, {cause}.] We agreed to cancel {portion} of the bill, which is {inv}.
      values:
        inv: code
        portion: [[1.0, the whole], [0.5, half], [0.25, a quarter], [0.1, a tenth]]
        cause: [[RET, the goods came back], [DMG, it arrived broken], [PRC, we overcharged], [GW, we want to keep them sweet]]
auctions:
  split: train
  questions:
  - Why do auctioneers talk so fast?
  - Can you really buy something by scratching your nose?
  - What is the winner's curse?
  functions:
    bid_absentee:
      purpose: leave a maximum bid for the auctioneer to execute
      wordings:
      - Leave a bid of up to {ceiling} on lot {lot} in "{sale}"[, {plus_one}].
      - Can the house bid for me to {ceiling} at {sale}? It's number {lot}.
      - I'll be on a plane during {sale}, which is just my luck. I must have lot {lot}. Go as high as {ceiling}[, {plus_one}].
      values:
        sale: [Fine Clocks & Barometers, The Contents of Aldermoor Hall, Post-War and Contemporary Evening Sale, 'Toys, Trains & Tinplate', 'Maps, Atlases and Travel']
        lot: {between: [1, 780]}
        ceiling: {between: [1000, 4500000], form: rounded}
        plus_one: [[true, and go one step more in a tie], [false, and not a penny over]]
      defaults: {plus_one: false}
    bid_by_phone:
      purpose: have the saleroom ring a bidder when lots come up
      wordings:
      - Book a telephone line on {tel} for lot {lot} of "{sale}"[, in {lang}].
      - Could someone[ who speaks {lang}] call {tel} when {sale} reaches number {lot}?
      - I like to hear the room before I decide. Lot {lot} is the one, in {sale}. Ring me on {tel}.
      values:
        sale: [Fine Clocks & Barometers, The Contents of Aldermoor Hall, Post-War and Contemporary Evening Sale, 'Toys, Trains & Tinplate', 'Maps, Atlases and Travel']
        lot: {between: [1, 780]}
        tel: phone
        lang: langcode
      defaults: {lang: en}
    buyer_total:
      purpose: give what a winning bidder pays in all
      wordings:
      - Add a {premium} premium to my winning bid of {hammer}[, plus {online_surcharge} for bidding online].
      - With the house taking {premium} from buyers, what do I pay if I win at {hammer}?
      - I got carried away and it was knocked down to me for {hammer}. The small print says {premium} on top. How bad is it?
      values:
        hammer: {between: [1000, 12000000], form: rounded}
        premium: {between: [12.0, 28.0], decimals: 1, form: percent}
        online_surcharge: {between: [1.0, 5.0], decimals: 1, form: percent}
      defaults: {online_surcharge: 0, resale_royalty: false, page: 1}
    seller_net:
      purpose: give what a consignor receives after a sale
      wordings:
      - Take {commission_pct}% commission off the {hammer} my lot made[, and {photo_fee} for the photo].
      - With the house taking {commission_pct} percent from sellers, what do I pocket if it goes for {hammer}?
      - Auntie's ugly vase fetched {hammer}! The auctioneers keep {commission_pct}%. What will my cheque be?
      values:
        hammer: {between: [1000, 12000000], form: rounded}
        commission_pct: {between: [5, 20]}
        photo_fee: {between: [20, 400]}
      defaults: {photo_fee: 0, use_cache: true}
    consignItem:
      purpose: enter an object for a coming auction
      wordings:
      - Consign "{description}" at {estimate.low} to {estimate.high}[, reserve {reserve}].
      - Can you put my {description} in the next sale[, {anonymous}]? The valuer said {estimate.high} at best and {estimate.low} at worst.
      - We're downsizing, so it has to go under the hammer. Expect no less than {estimate.low} and up to {estimate.high}. Catalogue it as '{description}'[, {anonymous}].
      values:
        description: [George III mahogany longcase clock, 'Pair of Meissen pug figures, one restored', 1959 Gibson ES-335 with case, Art Deco sapphire and diamond clip, Signed first edition of Rebecca]
        estimate.low: {between: [1000, 9000], form: rounded}
        estimate.high: {between: [10000, 40000], form: rounded}
        reserve: {between: [500, 990]}
        anonymous: [[true, keeping my name out of it], [false, naming me as the owner]]
      defaults: {anonymous: true}
    condition_report:
      purpose: ask a saleroom's specialist about the state of a lot
      wordings:
      - Ask the specialist "{question}" about lot {lot_no}[, {more_photos}].
      - For number {lot_no}, can you put this to the saleroom? {question}
      - I can't get to the viewing and lot {lot_no} looks too good to be true. Send them "{question}"[, {more_photos}].
      values:
        lot_no: {between: [1, 780]}
        question: ['Has the dial been repainted?', 'Are there any chips to the rim?', 'Does it show restoration under UV light?', 'Is the key original?', 'Are all the plates present?']
        more_photos: [[true, and ask for extra pictures], [false, no pictures needed]]
      defaults: {more_photos: false, offset: 0, locale: en-US}
    lot_alert:
      purpose: send word when matching lots are catalogued
      wordings:
      - Watch the salerooms for {keywords} and tell {notify}[ {digest}].
      - Could {notify} hear whenever {keywords} turns up at auction[ under {max_estimate}]?
      - I missed a beauty last month by a day. My address is {notify}, and I collect {keywords}. Keep an eye out.
      values:
        keywords: {several: [Clarice Cliff, netsuke, Leica M3, campaign chest, Steiff bear, Omega Seamaster]}
        notify: email
        digest: [[instant, straight away], [daily, once a day], [weekly, in a Sunday round-up]]
        max_estimate: {between: [1000, 50000], form: rounded}
      defaults: {digest: instant}
    dutch_clock_price:
      purpose: give the price on a falling-price auction clock after some time
      wordings:
      - Give the Dutch auction price after {elapsed_s}, from {open_at} falling {drop} a second.
      - If the clock sheds {drop} per second, where is a {open_at} start after {elapsed_s}?
      - It's my first morning at the flower market. I plan to hold my nerve for {elapsed_s}. The lot opens at {open_at} and loses {drop} every second, so what would I pay?
      values:
        open_at: {between: [200, 900]}
        drop: {between: [0.5, 1.5], decimals: 1}
        elapsed_s: [[30, half a minute], [60, a minute], [90, a minute and a half], [120, two minutes], [15, fifteen seconds]]
    sell_through:
      purpose: give the share of an auction's lots that found buyers, and compare it with a target
      wordings:
      - Check our clearance against {target_pct}%, with {bought_in} unsold out of {offered}.
      - If {offered} lots went up and {bought_in} were passed, did we reach {target_pct} percent sold?
      - The room was half empty because of the snow. We were left with {bought_in} lots from a catalogue of {offered}. The directors expect {target_pct}%, so how did we do?
      values:
        offered: {between: [300, 800]}
        bought_in: {between: [10, 140]}
        target_pct: {between: [60, 95]}
    Lot_Withdraw:
      purpose: pull a consigned object out of an auction before it is offered
      wordings:
      - Take consignment {receiptNo} out of the sale, giving the reason "{statement}"[, {sendBack}].
      - Is it too late to stop {receiptNo} going under the hammer? Cancel it and tell them "{statement}".
      - I haven't slept since I dropped it off. "{statement}" is all they need to know. Pull {receiptNo} from the catalogue[, {sendBack}].
      values:
        receiptNo: code
        statement: [My sister says it was promised to her, We have accepted a private offer, I simply can't bear to part with it, The attribution is now in doubt, Probate has not yet been granted]
        sendBack: [[true, and have it delivered home], [false, and I'll fetch it myself]]
      defaults: {sendBack: false}
