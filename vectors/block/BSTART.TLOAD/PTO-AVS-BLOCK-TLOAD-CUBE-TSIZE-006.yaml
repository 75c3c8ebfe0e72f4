id: PTO-AVS-BLOCK-TLOAD-CUBE-TSIZE-006
summary: "BSTART.TLOAD: cube sizes"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: The size of a CUBE destination is only a limit, and an M layout is one cell high
given: {a0: 0x436, a1: 12}
expect: {fault: TileAllocation}
cases:
- name: CUBE_M16 in 256 bytes
  given: {memory: {0x434: a5a5017cc5e419a6 070a9ce1a5a59a28 d8860bb8cae1a736 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_M16 pad=0
       | snan -1221 0xa619 0x0a07 -718
       | 0.03595 0x86d8 -0.5054 -741 0.4158
- name: CUBE_M16 in 2048 bytes
  given: {memory: {0x434: a5a5017cc5e419a6 070a9ce1a5a59a28 d8860bb8cae1a736 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 capacity=2048 layout=CUBE_M16 pad=0
       | snan -1221 0xa619 0x0a07 -718
       | 0.03595 0x86d8 -0.5054 -741 0.4158
- name: CUBE_M16 in half
  breaks: destination-whole-rows
  given: {memory: {0x434: a5a5017cc5e419a6 070a9ce1a5a59a28 d8860bb8cae1a736 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_M16 with a row too many
  breaks: destination-holds-region
  given: {memory: {0x434: a5a5017cc5e419a6 070a9ce1a5a59a28 d8860bb8cae1a736 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE_M32 in 256 bytes
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5017c9cacf28f a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 layout=CUBE_M32 pad=0 | snan -0.072 0x8ff2}}
- name: CUBE_M32 in 2048 bytes
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5017c9cacf28f a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 capacity=2048 layout=CUBE_M32 pad=0 | snan -0.072 0x8ff2}}
- name: CUBE_M32 in half
  breaks: destination-whole-rows
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5017c9cacf28f a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE_M32 with a row too many
  breaks: destination-holds-region
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5017c9cacf28f a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE_N8 in 512 bytes
  given: {a0: 0x412, a1: 20, memory: {0x410: a5a5017c63055969 81e924b604ff3950 017c6305a5a57e71 e30334f05c4f63e6 3241772f7e71e303 a5a57c6f61fdfd1b cf7ef13e4ecf87c4 7c6f61fda5a544c0 401e5fafbdad443b 5fc0bdee44c0401e a5a53783a091174a ed4173606ecb6f95 3783a091a5a5017c 6305596981e924b6 04ff3950017c6305 a5a57e71e30334f0 5c4f63e63241772f 7e71e303a5a57c6f 61fdfd1bcf7ef13e 4ecf87c47c6f61fd a5a544c0401e5faf bdad443b5fc0bdee 44c0401ea5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 9, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat pad=0
       | snan 8.22e-5 2738 -2818 -0.3838 0xff04 0x5039
       | 11248 5.93e-5 -8608 29.4375 -1635 2.598 0.11664
       | 7664 0xfd61 0.0039 0x7ecf 1.735 0xcf4e -4.527
       | -2.133 0x1e40 -0.1152 0xadbd 0.908 -2.186 -6900
       | 0x8337 0x91a0 12.18 2.963 569.5 -14.86 0x956f
- name: CUBE_N8 in 4096 bytes
  given: {a0: 0x412, a1: 20, memory: {0x410: a5a5017c63055969 81e924b604ff3950 017c6305a5a57e71 e30334f05c4f63e6 3241772f7e71e303 a5a57c6f61fdfd1b cf7ef13e4ecf87c4 7c6f61fda5a544c0 401e5fafbdad443b 5fc0bdee44c0401e a5a53783a091174a ed4173606ecb6f95 3783a091a5a5017c 6305596981e924b6 04ff3950017c6305 a5a57e71e30334f0 5c4f63e63241772f 7e71e303a5a57c6f 61fdfd1bcf7ef13e 4ecf87c47c6f61fd a5a544c0401e5faf bdad443b5fc0bdee 44c0401ea5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 9, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x16 capacity=4096 layout=CUBE_N8 valid=9x9 repeat pad=0
       | snan 8.22e-5 2738 -2818 -0.3838 0xff04 0x5039
       | 11248 5.93e-5 -8608 29.4375 -1635 2.598 0.11664
       | 7664 0xfd61 0.0039 0x7ecf 1.735 0xcf4e -4.527
       | -2.133 0x1e40 -0.1152 0xadbd 0.908 -2.186 -6900
       | 0x8337 0x91a0 12.18 2.963 569.5 -14.86 0x956f
- name: CUBE_N8 in half
  breaks: destination-whole-rows
  given: {a0: 0x412, a1: 20, memory: {0x410: a5a5017c63055969 81e924b604ff3950 017c6305a5a57e71 e30334f05c4f63e6 3241772f7e71e303 a5a57c6f61fdfd1b cf7ef13e4ecf87c4 7c6f61fda5a544c0 401e5fafbdad443b 5fc0bdee44c0401e a5a53783a091174a ed4173606ecb6f95 3783a091a5a5017c 6305596981e924b6 04ff3950017c6305 a5a57e71e30334f0 5c4f63e63241772f 7e71e303a5a57c6f 61fdfd1bcf7ef13e 4ecf87c47c6f61fd a5a544c0401e5faf bdad443b5fc0bdee 44c0401ea5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 9, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
