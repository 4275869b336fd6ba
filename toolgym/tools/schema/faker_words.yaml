# Word lists from the en_US providers of Faker 40.83.0 (https://github.com/joke2k/faker), sorted,
# with only the one-word countries. Seeds pick by position, so any edit changes tasks and suites.
#
# Faker is under the MIT licence:
#
# Copyright (c) 2012 Daniele Faraglia
#
# Permission is hereby granted, free of charge, to any person obtaining a copy
# of this software and associated documentation files (the "Software"), to deal
# in the Software without restriction, including without limitation the rights
# to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
# copies of the Software, and to permit persons to whom the Software is
# furnished to do so, subject to the following conditions:
#
# The above copyright notice and this permission notice shall be included in
# all copies or substantial portions of the Software.
#
# THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
# IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
# FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
# AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
# LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
# OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
# THE SOFTWARE.

first_names: >
  Aaron Abigail Adam Adrian Adriana Adrienne Aimee Alan Albert Alec Alejandra Alejandro Alex Alexa
  Alexander Alexandra Alexandria Alexis Alfred Alice Alicia Alisha Alison Allen Allison Alvin Alyssa
  Amanda Amber Amy Ana Andre Andrea Andres Andrew Angel Angela Angelica Angie Anita Ann Anna Anne
  Annette Anthony Antonio April Ariana Ariel Arthur Ashlee Ashley Audrey Austin Autumn Bailey
  Barbara Barry Becky Belinda Benjamin Bernard Beth Bethany Betty Beverly Bianca Bill Billy Blake
  Bob Bobby Bonnie Brad Bradley Brady Brandi Brandon Brandy Breanna Brenda Brendan Brent Brett Brian
  Briana Brianna Bridget Brittany Brittney Brooke Bruce Bryan Bryce Caitlin Caitlyn Caleb Calvin
  Cameron Candace Candice Carl Carla Carlos Carly Carmen Carol Caroline Carolyn Carrie Casey
  Cassandra Cassidy Cassie Catherine Cathy Cesar Chad Charlene Charles Charlotte Chase Chelsea
  Chelsey Cheryl Cheyenne Chloe Chris Christian Christie Christina Christine Christopher Christy
  Cindy Claire Clarence Claudia Clayton Clifford Clinton Cody Cole Colin Colleen Collin Colton
  Connie Connor Corey Cory Courtney Craig Cristian Cristina Crystal Curtis Cynthia Daisy Dakota Dale
  Dalton Damon Dan Dana Daniel Danielle Danny Darin Darius Darlene Darrell Darren Darryl Daryl Dave
  David Dawn Dean Deanna Debbie Deborah Debra Denise Dennis Derek Derrick Desiree Destiny Devin
  Devon Diamond Diana Diane Dillon Dominic Dominique Don Donald Donna Doris Dorothy Douglas Drew
  Duane Dustin Dwayne Dylan Earl Ebony Eddie Edgar Eduardo Edward Edwin Eileen Elaine Elijah
  Elizabeth Ellen Emily Emma Eric Erica Erik Erika Erin Ernest Ethan Eugene Evan Evelyn Faith
  Felicia Fernando Frances Francis Francisco Frank Franklin Fred Frederick Gabriel Gabriela
  Gabriella Gabrielle Gail Garrett Gary Gavin Gene Geoffrey George Gerald Gilbert Gina Glen Glenda
  Glenn Gloria Gordon Grace Grant Greg Gregg Gregory Guy Gwendolyn Hailey Haley Hannah Harold Harry
  Hayden Hayley Heather Hector Heidi Helen Henry Herbert Holly Howard Hunter Ian Isaac Isabel
  Isabella Isaiah Ivan Jack Jackie Jackson Jaclyn Jacob Jacqueline Jade Jaime Jake James Jamie Jane
  Janet Janice Jared Jasmin Jasmine Jason Javier Jay Jean Jeanette Jeanne Jeff Jeffery Jeffrey Jenna
  Jennifer Jenny Jeremiah Jeremy Jermaine Jerome Jerry Jesse Jessica Jesus Jill Jillian Jim Jimmy Jo
  Joan Joann Joanna Joanne Jocelyn Jodi Jody Joe Joel John Johnathan Johnny Jon Jonathan Jonathon
  Jordan Jorge Jose Joseph Joshua Joy Joyce Juan Judith Judy Julia Julian Julie Justin Kaitlin
  Kaitlyn Kara Karen Kari Karina Karl Karla Katelyn Katherine Kathleen Kathryn Kathy Katie Katrina
  Kayla Kaylee Keith Kelli Kellie Kelly Kelsey Kendra Kenneth Kent Kerri Kerry Kevin Kiara Kim
  Kimberly Kirk Kirsten Krista Kristen Kristi Kristie Kristin Kristina Kristine Kristopher Kristy
  Krystal Kurt Kyle Kylie Lacey Lance Larry Latasha Latoya Laura Lauren Laurie Lawrence Leah Lee
  Leon Leonard Leroy Leslie Levi Linda Lindsay Lindsey Lisa Logan Lonnie Loretta Lori Lorraine Louis
  Lucas Luis Luke Lydia Lynn Mackenzie Madeline Madison Makayla Malik Mallory Mandy Manuel Marc
  Marcia Marco Marcus Margaret Maria Mariah Marie Marilyn Mario Marisa Marissa Mark Martha Martin
  Marvin Mary Mason Mathew Matthew Maureen Maurice Max Maxwell Mckenzie Meagan Megan Meghan Melanie
  Melinda Melissa Melody Melvin Mercedes Meredith Mia Michael Michaela Micheal Michele Michelle
  Miguel Mikayla Mike Mindy Miranda Misty Mitchell Molly Monica Monique Morgan Nancy Natalie Natasha
  Nathan Nathaniel Neil Nicholas Nichole Nicolas Nicole Nina Noah Norma Norman Olivia Omar Oscar
  Paige Pam Pamela Parker Patricia Patrick Patty Paul Paula Pedro Peggy Penny Perry Peter Philip
  Phillip Phyllis Preston Priscilla Rachael Rachel Ralph Randall Randy Raven Ray Raymond Rebecca
  Rebekah Regina Reginald Renee Rhonda Ricardo Richard Rick Rickey Ricky Riley Rita Robert Roberta
  Roberto Robin Robyn Rodney Roger Ronald Ronnie Rose Ross Roy Ruben Russell Ruth Ryan Sabrina Sally
  Samantha Samuel Sandra Sandy Sara Sarah Savannah Scott Sean Selena Sergio Seth Shane Shannon Shari
  Sharon Shaun Shawn Shawna Sheena Sheila Shelby Shelia Shelley Shelly Sheri Sherri Sherry Sheryl
  Shirley Sierra Sonia Sonya Sophia Spencer Stacey Stacie Stacy Stanley Stefanie Stephanie Stephen
  Steve Steven Stuart Sue Summer Susan Suzanne Sydney Sylvia Tabitha Tamara Tami Tammie Tammy Tanner
  Tanya Tara Tasha Taylor Teresa Terrance Terrence Terri Terry Theodore Theresa Thomas Tiffany Tim
  Timothy Tina Todd Tom Tommy Toni Tony Tonya Tracey Traci Tracie Tracy Travis Trevor Tricia Tristan
  Troy Tyler Tyrone Valerie Vanessa Vernon Veronica Vicki Vickie Victor Victoria Vincent Virginia
  Walter Wanda Warren Wayne Wendy Wesley Whitney William Willie Wyatt Xavier Yesenia Yolanda Yvette
  Yvonne Zachary Zoe

last_names: >
  Abbott Acevedo Acosta Adams Adkins Aguilar Aguirre Alexander Ali Allen Allison Alvarado Alvarez
  Andersen Anderson Andrade Andrews Anthony Archer Arellano Arias Armstrong Arnold Arroyo Ashley
  Atkins Atkinson Austin Avery Avila Ayala Ayers Bailey Baird Baker Baldwin Ball Ballard Banks
  Barajas Barber Barker Barnes Barnett Barr Barrera Barrett Barron Barry Bartlett Barton Bass Bates
  Bauer Bautista Baxter Bean Beard Beasley Beck Becker Bell Beltran Bender Benitez Benjamin Bennett
  Benson Bentley Benton Berg Berger Bernard Berry Best Bird Bishop Black Blackburn Blackwell Blair
  Blake Blanchard Blankenship Blevins Bolton Bond Bonilla Booker Boone Booth Bowen Bowers Bowman
  Boyd Boyer Boyle Bradford Bradley Bradshaw Brady Branch Brandt Braun Bray Brennan Brewer Bridges
  Briggs Bright Brock Brooks Brown Browning Bruce Bryan Bryant Buchanan Buck Buckley Bullock Burch
  Burgess Burke Burnett Burns Burton Bush Butler Byrd Cabrera Cain Calderon Caldwell Calhoun
  Callahan Camacho Cameron Campbell Campos Cannon Cantrell Cantu Cardenas Carey Carlson Carney
  Carpenter Carr Carrillo Carroll Carson Carter Case Casey Castaneda Castillo Castro Cervantes
  Chambers Chan Chandler Chaney Chang Chapman Charles Chase Chavez Chen Cherry Choi Christensen
  Christian Chung Church Cisneros Clark Clarke Clay Clayton Clements Cline Cobb Cochran Coffey Cohen
  Cole Coleman Collier Collins Colon Combs Compton Conley Conner Conrad Contreras Conway Cook Cooke
  Cooley Cooper Copeland Cordova Cortez Costa Cowan Cox Craig Crane Crawford Crosby Cross Cruz
  Cuevas Cummings Cunningham Curry Curtis Dalton Daniel Daniels Daugherty Davenport David Davidson
  Davies Davila Davis Dawson Day Dean Decker Delacruz Deleon Delgado Dennis Diaz Dickerson Dickson
  Dillon Dixon Dodson Dominguez Donaldson Donovan Dorsey Dougherty Douglas Downs Doyle Drake Duarte
  Dudley Duffy Duke Duncan Dunlap Dunn Duran Durham Dyer Eaton Edwards Elliott Ellis Ellison English
  Erickson Escobar Esparza Espinoza Estes Estrada Evans Everett Ewing Farley Farmer Farrell Faulkner
  Ferguson Fernandez Ferrell Fields Figueroa Finley Fischer Fisher Fitzgerald Fitzpatrick Fleming
  Fletcher Flores Flowers Floyd Flynn Foley Forbes Ford Foster Fowler Fox Francis Franco Frank
  Franklin Frazier Frederick Freeman French Frey Friedman Fritz Frost Fry Frye Fuentes Fuller Gaines
  Gallagher Gallegos Galloway Galvan Gamble Garcia Gardner Garner Garrett Garrison Garza Gates Gay
  Gentry George Gibbs Gibson Gilbert Giles Gill Gillespie Gilmore Glass Glenn Glover Golden Gomez
  Gonzales Gonzalez Good Goodman Goodwin Gordon Gould Graham Grant Graves Gray Green Greene Greer
  Gregory Griffin Griffith Grimes Gross Guerra Guerrero Gutierrez Guzman Haas Hahn Hale Haley Hall
  Hamilton Hammond Hampton Hancock Haney Hanna Hansen Hanson Hardin Harding Hardy Harmon Harper
  Harrell Harrington Harris Harrison Hart Hartman Harvey Hatfield Hawkins Hayden Hayes Haynes Hays
  Heath Hebert Henderson Hendricks Hendrix Henry Hensley Henson Herman Hernandez Herrera Herring
  Hess Hester Hickman Hicks Higgins Hill Hines Hinton Ho Hobbs Hodge Hodges Hoffman Hogan Holden
  Holder Holland Holloway Holmes Holt Hood Hooper Hoover Hopkins Horn Horne Horton House Houston
  Howard Howe Howell Huang Hubbard Huber Hudson Huerta Huff Huffman Hughes Hull Humphrey Hunt Hunter
  Hurley Hurst Hutchinson Huynh Ibarra Ingram Irwin Jackson Jacobs Jacobson James Jarvis Jefferson
  Jenkins Jennings Jensen Jimenez Johns Johnson Johnston Jones Jordan Joseph Joyce Juarez Kaiser
  Kane Kaufman Keith Keller Kelley Kelly Kemp Kennedy Kent Kerr Key Khan Kidd Kim King Kirby Kirk
  Klein Kline Knapp Knight Knox Koch Kramer Krause Krueger Lam Lamb Lambert Landry Lane Lang Lara
  Larsen Larson Lawrence Lawson Le Leach Leblanc Lee Leon Leonard Lester Levine Levy Lewis Li Lin
  Lindsey Little Liu Livingston Lloyd Logan Long Lopez Love Lowe Lowery Lozano Lucas Lucero Luna
  Lutz Lynch Lynn Lyons Macdonald Macias Mack Madden Maddox Mahoney Maldonado Malone Mann Manning
  Marks Marquez Marsh Marshall Martin Martinez Mason Massey Mata Mathews Mathis Matthews Maxwell May
  Mayer Maynard Mayo Mays Mcbride Mccall Mccann Mccarthy Mccarty Mcclain Mcclure Mcconnell Mccormick
  Mccoy Mccullough Mcdaniel Mcdonald Mcdowell Mcfarland Mcgee Mcgrath Mcguire Mcintosh Mcintyre
  Mckay Mckee Mckenzie Mckinney Mcknight Mclaughlin Mclean Mcmahon Mcmillan Mcneil Mcpherson Meadows
  Medina Mejia Melendez Melton Mendez Mendoza Mercado Mercer Merritt Meyer Meyers Meza Michael
  Middleton Miles Miller Mills Miranda Mitchell Molina Monroe Montes Montgomery Montoya Moody Moon
  Mooney Moore Mora Morales Moran Moreno Morgan Morris Morrison Morrow Morse Morton Moses Mosley
  Moss Moyer Mueller Mullen Mullins Munoz Murillo Murphy Murray Myers Nash Navarro Neal Nelson
  Newman Newton Nguyen Nichols Nicholson Nielsen Nixon Noble Nolan Norman Norris Norton Novak Nunez
  Obrien Ochoa Oconnell Oconnor Odom Odonnell Oliver Olsen Olson Oneal Oneill Orozco Orr Ortega
  Ortiz Osborn Osborne Owen Owens Pace Pacheco Padilla Page Palmer Park Parker Parks Parrish Parsons
  Patel Patrick Patterson Patton Paul Payne Pearson Peck Pena Pennington Perez Perkins Perry Peters
  Petersen Peterson Petty Pham Phelps Phillips Pierce Pineda Pittman Pitts Pollard Ponce Poole Pope
  Porter Potter Potts Powell Powers Pratt Preston Price Prince Proctor Pruitt Pugh Quinn Ramirez
  Ramos Ramsey Randall Randolph Rangel Rasmussen Ray Raymond Reed Reese Reeves Reid Reilly Reyes
  Reynolds Rhodes Rice Rich Richard Richards Richardson Richmond Riddle Riggs Riley Rios Ritter
  Rivas Rivera Rivers Roach Robbins Roberson Roberts Robertson Robinson Robles Rocha Rodgers
  Rodriguez Rogers Rojas Rollins Roman Romero Rosales Rosario Rose Ross Roth Rowe Rowland Roy Rubio
  Ruiz Rush Russell Russo Ryan Salas Salazar Salinas Sampson Sanchez Sanders Sandoval Sanford
  Santana Santiago Santos Saunders Savage Sawyer Schaefer Schmidt Schmitt Schneider Schroeder
  Schultz Schwartz Scott Sellers Serrano Sexton Shaffer Shah Shannon Sharp Shaw Shea Shelton Shepard
  Shepherd Sheppard Sherman Shields Short Silva Simmons Simon Simpson Sims Singh Singleton Skinner
  Sloan Small Smith Snow Snyder Solis Solomon Sosa Soto Sparks Spears Spence Spencer Stafford
  Stanley Stanton Stark Steele Stein Stephens Stephenson Stevens Stevenson Stewart Stokes Stone
  Stout Strickland Strong Stuart Suarez Sullivan Summers Sutton Swanson Sweeney Tanner Tapia Tate
  Taylor Terrell Terry Thomas Thompson Thornton Todd Torres Townsend Tran Travis Trevino Trujillo
  Tucker Turner Tyler Underwood Valdez Valencia Valentine Valenzuela Vance Vang Vargas Vasquez
  Vaughan Vaughn Vazquez Vega Velasquez Velazquez Velez Villa Villanueva Villarreal Villegas Vincent
  Wade Wagner Walker Wall Wallace Waller Walls Walsh Walter Walters Walton Wang Ward Ware Warner
  Warren Washington Waters Watkins Watson Watts Weaver Webb Weber Webster Weeks Weiss Welch Wells
  Werner West Wheeler Whitaker White Whitehead Whitney Wiggins Wilcox Wiley Wilkerson Wilkins
  Wilkinson Williams Williamson Willis Wilson Winters Wise Wolf Wolfe Wong Wood Woodard Woods
  Woodward Wright Wu Wyatt Yang Yates Yoder York Young Yu Zamora Zavala Zhang Zimmerman Zuniga

countries: >
  Afghanistan Albania Algeria Andorra Angola Anguilla Argentina Armenia Aruba Australia Austria
  Azerbaijan Bahamas Bahrain Bangladesh Barbados Belarus Belgium Belize Benin Bermuda Bhutan Bolivia
  Botswana Brazil Bulgaria Burundi Cambodia Cameroon Canada Chad Chile China Colombia Comoros Congo
  Congo Croatia Cuba Cyprus Denmark Djibouti Dominica Ecuador Egypt Eritrea Estonia Ethiopia Fiji
  Finland France Gabon Gambia Georgia Germany Ghana Gibraltar Greece Greenland Grenada Guadeloupe
  Guam Guatemala Guernsey Guinea Guyana Haiti Honduras Hungary Iceland India Indonesia Iran Iraq
  Ireland Israel Italy Jamaica Japan Jersey Jordan Kazakhstan Kenya Kiribati Korea Korea Kuwait
  Latvia Lebanon Lesotho Liberia Liechtenstein Lithuania Luxembourg Macao Madagascar Malawi Malaysia
  Maldives Mali Malta Martinique Mauritania Mauritius Mayotte Mexico Micronesia Moldova Monaco
  Mongolia Montenegro Montserrat Morocco Mozambique Myanmar Namibia Nauru Nepal Netherlands
  Nicaragua Niger Nigeria Niue Norway Oman Pakistan Palau Panama Paraguay Peru Philippines Poland
  Portugal Qatar Reunion Romania Rwanda Samoa Senegal Serbia Seychelles Singapore Slovenia Somalia
  Spain Sudan Suriname Swaziland Sweden Switzerland Taiwan Tajikistan Tanzania Thailand Togo Tokelau
  Tonga Tunisia Turkey Turkmenistan Tuvalu Uganda Ukraine Uruguay Uzbekistan Vanuatu Venezuela
  Vietnam Yemen Zambia Zimbabwe

country_codes: >
  AD AE AF AG AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ CA CD CF CG CH
  CI CL CM CN CO CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FR GA GB GD GE GH GM GN
  GQ GR GT GW GY HN HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KI KM KN KP KR KW KZ LA LB LC
  LI LK LR LS LT LU LV LY MA MC MD ME MG MH MK ML MM MN MR MT MU MV MW MX MY MZ NA NE NG NI NL NO NP
  NR NZ OM PA PE PG PH PK PL PS PT PW PY QA RO RS RU RW SA SB SC SD SE SG SI SK SL SM SN SO SR ST SV
  SY SZ TD TG TH TJ TL TM TN TO TR TT TV TW TZ UA UG US UY UZ VA VC VE VN VU WS YE ZA ZM ZW

street_suffixes: >
  Alley Avenue Branch Bridge Brook Brooks Burg Burgs Bypass Camp Canyon Cape Causeway Center Centers
  Circle Circles Cliff Cliffs Club Common Corner Corners Course Court Courts Cove Coves Creek
  Crescent Crest Crossing Crossroad Curve Dale Dam Divide Drive Drive Drives Estate Estates
  Expressway Extension Extensions Fall Falls Ferry Field Fields Flat Flats Ford Fords Forest Forge
  Forges Fork Forks Fort Freeway Garden Gardens Gateway Glen Glens Green Greens Grove Groves Harbor
  Harbors Haven Heights Highway Hill Hills Hollow Inlet Inlet Island Island Islands Islands Isle
  Isle Junction Junctions Key Keys Knoll Knolls Lake Lakes Land Landing Lane Light Lights Loaf Lock
  Locks Locks Lodge Lodge Loop Mall Manor Manors Meadow Meadows Mews Mill Mills Mission Mission
  Motorway Mount Mountain Mountain Mountains Mountains Neck Orchard Oval Overpass Park Parks Parkway
  Parkways Pass Passage Path Pike Pine Pines Place Plain Plains Plains Plaza Plaza Point Points Port
  Port Ports Ports Prairie Prairie Radial Ramp Ranch Rapid Rapids Rest Ridge Ridges River Road Road
  Roads Roads Route Row Rue Run Shoal Shoals Shore Shores Skyway Spring Springs Springs Spur Spurs
  Square Square Squares Squares Station Station Stravenue Stravenue Stream Stream Street Street
  Streets Summit Summit Terrace Throughway Trace Track Trafficway Trail Trail Tunnel Tunnel Turnpike
  Turnpike Underpass Union Unions Valley Valleys Via Viaduct View Views Village Village Villages
  Ville Vista Vista Walk Walks Wall Way Ways Well Wells
