id: PTO-AVS-TILE-CUBE-CELL-ORDER-003
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
cases:
- name: ragged cells of FP16, CUBE_N8
  given: {a0: 0x42e, a1: 6, memory: {0x42c: a5a5017c0682a5a5 e8e76f71a5a5b97f d4d4a5a5c5dd3431 a5a585d637d0a5a5 017c0682a5a5e8e7 6f71a5a5b97fd4d4 a5a5c5dd3431a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Max; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=65504
       | snan 0x8206
       | -2024 11128
       | 0x7fb9 -77.25
       | -369.25 0.1626
       | 0xd685 0xd037
- name: whole cells of FP16, CUBE_N8
  given: {a0: 0x40a, a1: 50, memory: {0x408: a5a5017cdc06c560 (f6592f6afe208cc2 017cdc06c560)*3 a5a5c908be892972 (7c945cb2bd9f4d4e c908be892972)*3 a5a5b4a5763fe953 (121a12b28555bca0 b4a5763fe953)*3 a5a54936cf0598fb (1158b912c591895b 4936cf0598fb)*3 a5a5098173370eae (2ee1c6681e7353fd 098173370eae)*3 a5a5017cdc06c560 (f6592f6afe208cc2 017cdc06c560)*3 a5a5c908be892972 (7c945cb2bd9f4d4e c908be892972)*3 a5a5b4a5763fe953 (121a12b28555bca0 b4a5763fe953)*3 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | snan 0x06dc 610.5 190.75 3166 0.00975 -3.273
       | 0x08c9 0x89be 12616 0x947c -0.1987 0x9fbd 25.2
       | 0xa5b4 1.865 0x53e9 0x1a12 -0.1897 88.3125 0xa0bc
       | 0.3928 0x05cf -62208 130.125 0x12b9 0x91c5 241.125
       | 0x8109 0.4656 -0.0946 -663 2444 14576 0xfd53
