id: PTO-AVS-AGU-HL-SDI-UPR-EXEC-001
summary: "HL.SDI.UPR: elements, lanes"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.upr a0, [a1, -13], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x9ad, memory: {0x99e: c4b2ffffffffffff ff7fc69c}}
    expect: {a2: 0x9a0, memory: {0x9a0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x8b5, memory: {0x8a6: 9f0b000000000000 0080d4a3}}
    expect: {a2: 0x8a8, memory: {0x8a8: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xeec4f2f3b53cc2c8, a1: 0x50a, memory: {0x506: c4a5373dc34a0c0d 3b111b42}}
    run: hl.sdi.upr a0, [a1, -2], ->a2
    expect: {a2: 0x508, memory: {0x508: c8c23cb5f3f2c4ee}}
  - name: their complement
    given: {a0: 0x113b0d0c4ac33d37, a1: 0x9c1, memory: {0x9ce: fadfc8c23cb5f3f2 c4eea122}}
    run: hl.sdi.upr a0, [a1, 15], ->a2
    expect: {a2: 0x9d0, memory: {0x9d0: 373dc34a0c0d3b11}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x78bd701c07642b70, a0: 0x5fd, a2: 0xf0df695cd660c239, a3: 0x686, memory: {0x600: d50be6548d40aa0d, 0x688: 81dc6d9ce705bb1c}}
    run: hl.sdi.upr sp, [a0, 3], ->a1; hl.sdi.upr a2, [a3, 2], ->a4
    expect: {a1: 0x600, a4: 0x688, memory: {0x600: 702b64071c70bd78, 0x688: 39c260d65c69dff0}}
