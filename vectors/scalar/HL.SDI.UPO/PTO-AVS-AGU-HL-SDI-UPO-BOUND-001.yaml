id: PTO-AVS-AGU-HL-SDI-UPO-BOUND-001
summary: HL.SDI.UPO at the limits of its offset and of memory
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.upo a0, [a1, -1], ->a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x551aa8644f5848a1, a1: 0x608, memory: {0x608: e9bfeb72a6f5ae9e}}
    run: hl.sdi.upo a0, [a1, 0], ->a2
    expect: {a2: 0x608, memory: {0x608: a148584f64a81a55}}
  - name: by -1
    given: {a0: 0x4bbf1712a87d307, a1: 0x7e8, memory: {0x7e8: d91fe8e5b47cf128}}
    expect: {a2: 0x7e7, memory: {0x7e8: 07d3872a71f1bb04}}
  - name: by the largest
    given: {a0: 0xcd3a1172836794fa, a1: 0x7b8, memory: {0x7b8: 8166a2043f6c54b2}}
    run: hl.sdi.upo a0, [a1, 0xffff], ->a2
    expect: {a2: 0x107b7, memory: {0x7b8: fa94678372113acd}}
  - name: by the smallest
    given: {a0: 0x8fa0592a3ebc88c, a1: 0x490, memory: {0x490: 5d0f6180be0f498b}}
    run: hl.sdi.upo a0, [a1, -0x10000], ->a2
    expect: {a2: 0xffffffffffff0490, memory: {0x490: 8cc8eba39205fa08}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9d6bed4f1ad8fbdd, a1: 0xff8, ring: 1, memory: {0xff8: 45a31268ba5bd009}}
    run: hl.sdi.upo a0, [a1, 11], ->a2
    expect: {a2: 0x1003, memory: {0xff8: ddfbd81a4fed6b9d}}
  - name: the end of an application's memory
    given: {a0: 0x272687edb4bd8405, a1: 0xbf8, ring: 2, memory: {0xbf8: a10e8619d3408752}}
    expect: {a2: 0xbf7, memory: {0xbf8: 0584bdb4ed872627}}
