format: 1
title: Alien Dawn
author: Michael Ball
credit: "An unofficial aid for The Guide to Adventure: Alien Dawn, by Michael Ball (1996)."
colour: "#b5401a"
