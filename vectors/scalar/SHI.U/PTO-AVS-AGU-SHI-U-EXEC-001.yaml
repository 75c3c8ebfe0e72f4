id: PTO-AVS-AGU-SHI-U-EXEC-001
summary: "SHI.U: elements, lanes"
instruction: SHI.U
origin: avs fill, with the model's results
run: shi.u a0, [a1, -8]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x758594e3ae378000, a1: 0x501, memory: {0x4f4: dba0ff7f73e0}}
    run: shi.u a0, [a1, -11]
    expect: {memory: {0x4f6: 0080}}
  - name: the largest
    given: {a0: 0xbde5a1a4272d7fff, a1: 0xa2b, memory: {0xa32: eec400801135}}
    run: shi.u a0, [a1, 9]
    expect: {memory: {0xa34: ff7f}}
  - name: mixed bytes
    given: {a0: 0x2eb9e24477b5e36b, a1: 0x6dc, memory: {0x6d2: 1ef9941cc97c}}
    expect: {memory: {0x6d4: 6be3}}
  - name: their complement
    given: {a0: 0xc13f23343d1f1c94, a1: 0x74c, memory: {0x742: fd1f6be3c7e3}}
    expect: {memory: {0x744: 941c}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0xfdd9b854db4ffb5c, a0: 0x601, a1: 0xe6c31e43978f7636, a2: 0x61c, a3: 0x8957678358491c12, a4: 0x648, a5: 0x3a64c8b859494302, a6: 0x660, a7: 0x72dbbebad485a81f, ra: 0x68d, s0: 0x395a992558a7454, s1: 0x6a3, s2: 0x4c38e412c8ff878a, s3: 0x6c0, s4: 0x295f905d36bb46e9, s5: 0x6fc, memory: {0x600: c78e, 0x622: 01a1, 0x644: 6b31, 0x666: 1fa6, 0x688: e5d6, 0x6aa: d5e8, 0x6cc: ef6f, 0x6ee: 6bba}}
    run: shi.u sp, [a0, -1]; shi.u a1, [a2, 6]; shi.u a3, [a4, -4]; shi.u a5, [a6, 6]; shi.u a7, [ra, -5]; shi.u s0, [s1, 7]; shi.u s2, [s3, 12]; shi.u s4, [s5, -14]
    expect: {memory: {0x600: 5cfb, 0x622: 3676, 0x644: 121c, 0x666: 0243, 0x688: 1fa8, 0x6aa: 5474, 0x6cc: 8a87, 0x6ee: e946}}
