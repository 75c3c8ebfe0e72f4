id: PTO-AVS-AGU-HL-SWP-U-BOUND-001
summary: HL.SWP.U at the limits of its offset and of memory
instruction: HL.SWP.U
origin: avs fill, with the model's results
run: hl.swp.u a0, a1, [a2, a3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xb7a87bdcb6a54d9b, a1: 0xd2a9495b482cf9a4, a2: 0x926570c095ccab33, a3: 0x6d9a8f3f6a3359dd, memory: {0x510: 07d2928ba960da63}}
    expect: {memory: {0x510: 9b4da5b6a4f92c48}}
  - name: its complement
    given: {a0: 0x867802021b7698bd, a1: 0x2068bdabd3f63459, a2: 0x6d9a8f3f6a336102, a3: 0x926570c095cca622, memory: {0x724: d9b4f9edbfdba3c1}}
    expect: {memory: {0x724: bd98761b5934f6d3}}
  - name: ".sw of a negative word"
    given: {a0: 0x854ae0befe4ab7a5, a1: 0x676e8c50a5582e85, a2: 0x75687559, a3: 0xa2d95038a97930f, memory: {0x868: 69cefdff93b4909f}}
    run: hl.swp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0x868: a5b74afe852e58a5}}
  - name: ".uw of a negative word"
    given: {a0: 0x7355741cebea53bb, a1: 0xc935ce5b185eb03d, a2: 0xffffffff40d3d9fb, a3: 0x42d13ca3bf2c2d05, memory: {0x700: b583879f9faa61d6}}
    run: hl.swp.u a0, a1, [a2, a3.uw]
    expect: {memory: {0x700: bb53eaeb3db05e18}}
  - name: ".neg of a negative word"
    given: {a0: 0x9d6c6694315684fc, a1: 0xb5cca9b5829c9e87, a2: 0x258a1a1afa65002, a3: 0x258a1a1afa64686, memory: {0x97c: 23496ce78f1bf93f}}
    run: hl.swp.u a0, a1, [a2, a3.neg]
    expect: {memory: {0x97c: fc845631879e9c82}}
  - name: ".sw of a positive word"
    given: {a0: 0xe5232f31fe4513e6, a1: 0xab26f4593b66600f, a2: 0xffffffff9cf0d470, a3: 0xede697bb630f3610, memory: {0xa80: 670b38ca01d489fc}}
    run: hl.swp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0xa80: e61345fe0f60663b}}
  - name: a page back
    given: {a0: 0xdd90a4eea20795f, a1: 0xe34fdeaf35371789, a2: 0x1624, a3: 0xfffffffffffff000, memory: {0x624: cf74e563933e1f3f}}
    expect: {memory: {0x624: 5f7920ea89173735}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x64d7f611d71a3b8, a1: 0x17f51bcd6fc359e9, a2: 0xffb, a3: -3, ring: 1, memory: {0xff8: 9df4afc77de8f812}}
    expect: {memory: {0xff8: b8a3711de959c36f}}
  - name: the end of an application's memory
    given: {a0: 0x79d43d97451a5e61, a1: 0xd348fc3da391d3d2, a2: 0xbf9, a3: -1, ring: 7, memory: {0xbf8: 67b92c93dff17b83}}
    expect: {memory: {0xbf8: 615e1a45d2d391a3}}
