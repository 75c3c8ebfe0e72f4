id: PTO-AVS-TILE-CUBE-RECONFIGURE-002
summary: "TLOAD: cube sizes"
instruction: TLOAD
origin: avs fill, with the model's results
rule: The size of a CUBE destination is only a limit, and an M layout is one cell high
breaks: destination-whole-rows
given: {a0: 0x41e, a1: 12}
expect: {fault: TileAllocation}
cases:
- name: CUBE_M16 in half
  given: {memory: {0x41c: a5a5017cb824458d c6a1fc80a5a5d8d7 d45bd38fbd1ce7a4 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_M32 in half
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a5017cfd8772d6 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_N8 in half
  given: {a0: 0x42a, a1: 20, memory: {0x428: a5a5017cbb152fb7 8020ca91a49ac780 017cbb15a5a5d233 e66934b3146e4620 47587aefd233e669 a5a5733906784c16 e92cdc1f77d561c8 73390678a5a55df4 4e817021b7f87276 ad63073d5df44e81 a5a51e118beed7cc d727b4f30f394f68 1e118beea5a5017c bb152fb78020ca91 a49ac780017cbb15 a5a5d233e66934b3 146e462047587aef d233e669a5a57339 06784c16e92cdc1f 77d561c873390678 a5a55df44e817021 b7f87276ad63073d 5df44e81a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 9, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
- name: CUBE_M16 with a row too many
  breaks: destination-holds-region
  given: {memory: {0x41c: a5a5017cb824458d c6a1fc80a5a5d8d7 d45bd38fbd1ce7a4 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE_M32 with a row too many
  breaks: destination-holds-region
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a5017cfd8772d6 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
