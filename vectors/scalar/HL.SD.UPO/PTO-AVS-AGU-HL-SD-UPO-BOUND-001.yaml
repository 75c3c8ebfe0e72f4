id: PTO-AVS-AGU-HL-SD-UPO-BOUND-001
summary: HL.SD.UPO at the limits of its offset and of memory
instruction: HL.SD.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upo a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xd4e2a3ef4f19db78, a1: 0x6e0, a2: 0x1f1f18c243956959, memory: {0x6e0: 492559694c7169c3}}
    expect: {a3: 0x1f1f18c243957039, memory: {0x6e0: 78db194fefa3e2d4}}
  - name: its complement
    given: {a0: 0x7a0db730d9cb5019, a1: 0x7f0, a2: 0xe0e0e73dbc6a96a6, memory: {0x7f0: 6f42ec92c0fe99a7}}
    expect: {a3: 0xe0e0e73dbc6a9e96, memory: {0x7f0: 1950cbd930b70d7a}}
  - name: ".sw of a negative word"
    given: {a0: 0x5fae2b970cc0d7f2, a1: 0xa00, a2: 0x23f43bafb4de621b, memory: {0xa00: f5020d6e7659e202}}
    run: hl.sd.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0xffffffffb4de6c1b, memory: {0xa00: f2d7c00c972bae5f}}
  - name: ".uw of a negative word"
    given: {a0: 0xe79a2810d3089b51, a1: 0x448, a2: 0x7376eb77ac2ca9c1, memory: {0x448: b5dcb0ebb85eaa6b}}
    run: hl.sd.upo a0, [a1, a2.uw], ->a3
    expect: {a3: 0xac2cae09, memory: {0x448: 519b08d310289ae7}}
  - name: ".neg of a negative word"
    given: {a0: 0x9ee4ef5f4e993852, a1: 0xaa0, a2: 0x2b3b30fd96536c46, memory: {0xaa0: 6d68d4eb5824cb79}}
    run: hl.sd.upo a0, [a1, a2.neg], ->a3
    expect: {a3: 0xd4c4cf0269ac9e5a, memory: {0xaa0: 5238994e5fefe49e}}
  - name: ".sw of a positive word"
    given: {a0: 0x8dbfd24514abe96e, a1: 0x5b0, a2: 0xb1d3988b58f5a956, memory: {0x5b0: 51cbfd772a63c552}}
    run: hl.sd.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0x58f5af06, memory: {0x5b0: 6ee9ab1445d2bf8d}}
  - name: a page back
    given: {a0: 0x5bea326d7185c768, a1: 0x860, a2: 0xfffffffffffff000, memory: {0x860: f1c787212e1c2e4c}}
    expect: {a3: 0xfffffffffffff860, memory: {0x860: 68c785716d32ea5b}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x445d09ae4bcd0f9f, a1: 0xff8, a2: 6, memory: {0xff8: 9130f30e5bb2c29e}}
    expect: {a3: 0xffe, memory: {0xff8: 9f0fcd4bae095d44}}
  - name: the end of an application's memory
    given: {a0: 0xe8add2054f0fcbc0, a1: 0xbf8, a2: -11, ring: 2, memory: {0xbf8: cfccec27d16641e7}}
    expect: {a3: 0xbed, memory: {0xbf8: c0cb0f4f05d2ade8}}
