id: PTO-AVS-AGU-HL-SDI-PR-EXEC-001
summary: "HL.SDI.PR: elements, lanes"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7e0, memory: {0x826: 9c7affffffffffff ff7ff474}}
    run: hl.sdi.pr a0, [a1, 9], ->a2
    expect: {a2: 0x828, memory: {0x828: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0xa30, memory: {0xa66: 1db1000000000000 00807191}}
    run: hl.sdi.pr a0, [a1, 7], ->a2
    expect: {a2: 0xa68, memory: {0xa68: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xc2d4695eaa8137be, a1: 0x750, memory: {0x7be: afa641c87e55a196 2b3dad55}}
    run: hl.sdi.pr a0, [a1, 14], ->a2
    expect: {a2: 0x7c0, memory: {0x7c0: be3781aa5e69d4c2}}
  - name: their complement
    given: {a0: 0x3d2b96a1557ec841, a1: 0x770, memory: {0x79e: 8e81be3781aa5e69 d4c2c67e}}
    run: hl.sdi.pr a0, [a1, 6], ->a2
    expect: {a2: 0x7a0, memory: {0x7a0: 41c87e55a1962b3d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xf4dfe2768ac76156, a0: 0x658, a2: 0x36b3b7b9a63be897, a3: 0x6e8, memory: {0x600: 438096365a0e051a, 0x688: b5a044717ff879e2}}
    run: hl.sdi.pr sp, [a0, -11], ->a1; hl.sdi.pr a2, [a3, -12], ->a4
    expect: {a1: 0x600, a4: 0x688, memory: {0x600: 5661c78a76e2dff4, 0x688: 97e83ba6b9b7b336}}
