id: PTO-AVS-AGU-HL-SW-UPO-BOUND-001
summary: HL.SW.UPO at the limits of its offset and of memory
instruction: HL.SW.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upo a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xbb2115610adc1077, a1: 0x9f0, a2: 0x32542d9f8051ef9d, memory: {0x9f0: b5075c3a}}
    expect: {a3: 0x32542d9f8051f98d, memory: {0x9f0: 7710dc0a}}
  - name: its complement
    given: {a0: 0x40c8ea96ce6ad9ea, a1: 0x9c4, a2: 0xcdabd2607fae1062, memory: {0x9c4: ff7da5d2}}
    expect: {a3: 0xcdabd2607fae1a26, memory: {0x9c4: ead96ace}}
  - name: ".sw of a negative word"
    given: {a0: 0x614d25055960fb4f, a1: 0x7ec, a2: 0x496df29db0114eb0, memory: {0x7ec: 6b2cec2b}}
    run: hl.sw.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0xffffffffb011569c, memory: {0x7ec: 4ffb6059}}
  - name: ".uw of a negative word"
    given: {a0: 0xb6fb3f990f5c7eaf, a1: 0x44c, a2: 0xa331bffbeed04e6, memory: {0x44c: 0f6ada67}}
    run: hl.sw.upo a0, [a1, a2.uw], ->a3
    expect: {a3: 0xbeed0932, memory: {0x44c: af7e5c0f}}
  - name: ".neg of a negative word"
    given: {a0: 0x2f2b71f0f6040263, a1: 0x9e4, a2: 0x342cd543bf4ea574, memory: {0x9e4: 2b6cf6a4}}
    run: hl.sw.upo a0, [a1, a2.neg], ->a3
    expect: {a3: 0xcbd32abc40b16470, memory: {0x9e4: 630204f6}}
  - name: ".sw of a positive word"
    given: {a0: 0x520e6c7dfb0bf75, a1: 0x794, a2: 0xcf3c84eb5f122703, memory: {0x794: 41869160}}
    run: hl.sw.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0x5f122e97, memory: {0x794: 75bfb0df}}
  - name: a page back
    given: {a0: 0xe66b364ce7549250, a1: 0x910, a2: 0xfffffffffffff000, memory: {0x910: 29786e1c}}
    expect: {a3: 0xfffffffffffff910, memory: {0x910: 509254e7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa971821542a7686d, a1: 0xffc, a2: 10, ring: 1, memory: {0xffc: e55961a1}}
    expect: {a3: 0x1006, memory: {0xffc: 6d68a742}}
  - name: the end of an application's memory
    given: {a0: 0x7d67c6d0c2c6a292, a1: 0xbfc, a2: -13, ring: 8, memory: {0xbfc: f5c99127}}
    expect: {a3: 0xbef, memory: {0xbfc: 92a2c6c2}}
