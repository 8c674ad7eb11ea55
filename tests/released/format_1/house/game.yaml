format: 1
extends: alien-dawn
author: Sam
