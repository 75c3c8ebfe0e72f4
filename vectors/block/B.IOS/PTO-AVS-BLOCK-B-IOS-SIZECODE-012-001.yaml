id: PTO-AVS-BLOCK-B-IOS-SIZECODE-012-001
summary: "B.IOS: largest size"
instruction: B.IOS
origin: avs fill, with the model's results
rule: Size code 12 is the last, and 13 to 15 are reserved whatever the mask
expect: {fault: IllegalInstruction}
cases:
- name: size code 12
  tags: [tile-capacity]
  given: {a0: 0x438, a1: 16, memory: {0x430: a5a5a5a5a5a5a5a5 3000000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=0001, ->S37<256KB>; BSTOP
  expect: {tiles: {S37: U64 shape=8192x4 pe_mask=0001 | _}}
- name: size code 13, mode 0
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00069013
- name: size code 13, mode 1
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00069213
- name: size code 14, mode 0
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00071013
- name: size code 14, mode 1
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00071213
- name: size code 15, mode 0
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00079013
- name: size code 15, mode 1
  breaks: field-not-reserved
  run: BSTART.TLOAD U32; 0x00079213
