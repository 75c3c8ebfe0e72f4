id: PTO-AVS-TILE-CUBE-CELL-CAPACITY-005
summary: "TLOAD: cube sizes"
instruction: TLOAD
origin: avs fill, with the model's results
rule: The size of a CUBE destination is only a limit, and an M layout is one cell high
breaks: destination-whole-rows
given: {a0: 0x402, a1: 12}
expect: {fault: TileAllocation}
cases:
- name: CUBE_M16 in half
  given: {memory: {0x400: a5a5017cda97ab14 82b81892a5a53280 0ff869c7ee47e76e a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_M32 in half
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5017ce0603cdd a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_N8 in half
  given: {a0: 0x432, a1: 20, memory: {0x430: a5a5017c84ed6cbb 1bc2a2ae0109d83a 017c84eda5a50b19 496f6da165116cce 6cd256a40b19496f a5a5247c2a6f0278 8cbde3cc276acef5 247c2a6fa5a580a5 c713ca6ee49efea7 c036339280a5c713 a5a54aeabc37a739 34734ed11343c7b3 4aeabc37a5a5017c 84ed6cbb1bc2a2ae 0109d83a017c84ed a5a50b19496f6da1 65116cce6cd256a4 0b19496fa5a5247c 2a6f02788cbde3cc 276acef5247c2a6f a5a580a5c713ca6e e49efea7c0363392 80a5c713a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 9, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
- name: CUBE_M16 with a row too many
  breaks: destination-holds-region
  given: {memory: {0x400: a5a5017cda97ab14 82b81892a5a53280 0ff869c7ee47e76e a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE_M32 with a row too many
  breaks: destination-holds-region
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5017ce0603cdd a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
