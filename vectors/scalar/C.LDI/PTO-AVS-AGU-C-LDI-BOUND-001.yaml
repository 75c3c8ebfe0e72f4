id: PTO-AVS-AGU-C-LDI-BOUND-001
summary: "C.LDI: offsets, crossings, last places"
instruction: C.LDI
origin: avs fill, with the model's results
run: c.ldi [a0, 1], ->t
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x568, a1: 0x8a0, a3: 0x8d8, a5: 0x710, a7: 0x4e0, memory: {0x460: 61792ecda7ec1aaf, 0x568: f560ae112318db89, 0x788: 7b1722ce9d470198, 0x8a8: ff8774525c4aeafa, 0x8d0: e7c9eee8c43eb9f6}}
    run: |
      c.ldi [sp, 0], ->t
      c.movr t#1, ->a0
      c.ldi [a1, 1], ->t
      c.movr t#1, ->a2
      c.ldi [a3, -1], ->t
      c.movr t#1, ->a4
      c.ldi [a5, 15], ->t
      c.movr t#1, ->a6
      c.ldi [a7, -16], ->t
      c.movr t#1, ->ra
    expect: {a0: 0x89db182311ae60f5, a2: 0xfaea4a5c527487ff, a4: 0xf6b93ec4e8eec9e7, a6: 0x9801479dce22177b, ra: 0xaf1aeca7cd2e7961, t: [0xaf1aeca7cd2e7961, 0x9801479dce22177b, 0xf6b93ec4e8eec9e7, 0xfaea4a5c527487ff]}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 25d80fb911ce10a6}}
    expect: {t: [0xa610ce11b90fd825]}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: e3bdc809b94b4bfd}}
    run: c.ldi [a0, -1], ->t
    expect: {t: [0xfd4b4bb909c8bde3]}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: e5703de95de5341c}}
    expect: {t: [0x1c34e55de93d70e5]}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: f5dfc44adf867b35}}
    run: c.ldi [a0, -1], ->t
    expect: {t: [0x357b86df4ac4dff5]}
  - name: up past the top
    given: {a0: -8, memory: {0x8: 7938c8cf7312c22f}}
    run: c.ldi [a0, 2], ->t
    expect: {t: [0x2fc21273cfc83879]}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, memory: {0xff8: 5f5e4ac32da2a918}}
    expect: {t: [0x18a9a22dc34a5e5f]}
  - name: the end of an application's memory
    given: {a0: 0xc70, ring: 8, memory: {0xbf8: a1834f14b834722e}}
    run: c.ldi [a0, -15], ->t
    expect: {t: [0x2e7234b8144f83a1]}
