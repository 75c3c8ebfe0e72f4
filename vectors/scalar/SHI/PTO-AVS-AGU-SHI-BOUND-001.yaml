id: PTO-AVS-AGU-SHI-BOUND-001
summary: SHI at the limits of its offset and of memory
instruction: SHI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xd64463a8c289ece5, a1: 0x840, memory: {0x840: a171}}
    run: shi a0, [a1, 0]
    expect: {memory: {0x840: e5ec}}
  - name: by -1
    given: {a0: 0xbbeb0f2146e4fac, a1: 0x904, memory: {0x902: b5aa}}
    run: shi a0, [a1, -1]
    expect: {memory: {0x902: ac4f}}
  - name: by the largest
    given: {a0: 0xabdb8c61c092b935, a1: 0xfffffffffffff7a6, memory: {0x7a4: c3d6}}
    run: shi a0, [a1, 0x7ff]
    expect: {memory: {0x7a4: 35b9}}
  - name: by the smallest
    given: {a0: 0x175567db0edce2f4, a1: 0x16e8, memory: {0x6e8: afb3}}
    run: shi a0, [a1, -0x800]
    expect: {memory: {0x6e8: f4e2}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd16e31ebef8e48aa, a1: 0xfe6, memory: {0xffe: cb64}}
    run: shi a0, [a1, 12]
    expect: {memory: {0xffe: aa48}}
  - name: the end of an application's memory
    given: {a0: 0x7ecae5844f41bf9b, a1: 0xc0e, ring: 10, memory: {0xbfe: 9711}}
    run: shi a0, [a1, -8]
    expect: {memory: {0xbfe: 9bbf}}
