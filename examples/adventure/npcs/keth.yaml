game: alien-dawn
kind: npc
name: Keth
role: Bectraa labourer
icon: bectraa-farmer
based_on: bectraa-labourer
look: Three metres of wet hide, bent double under the roof, nursing a glass tank.
voice: Knows forty human words, all of them learnt from Odo.
want: To keep his spawn alive until they can swim.
secret: He has deserted. If his own people find him, they will burn the weir.
