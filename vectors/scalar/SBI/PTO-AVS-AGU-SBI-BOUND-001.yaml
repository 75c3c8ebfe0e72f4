id: PTO-AVS-AGU-SBI-BOUND-001
summary: SBI at the limits of its offset and of memory
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xebd5245dbd4796f9, a1: 0x6d7, memory: {0x6d7: 85}}
    run: sbi a0, [a1, 0]
    expect: {memory: {0x6d7: f9}}
  - name: by -1
    given: {a0: 0x3a109bab450bf748, a1: 0x644, memory: {0x643: bf}}
    run: sbi a0, [a1, -1]
    expect: {memory: {0x643: 48}}
  - name: by the largest
    given: {a0: 0x2fe9ce582f9c3791, a1: -226, memory: {0x71d: 1b}}
    run: sbi a0, [a1, 0x7ff]
    expect: {memory: {0x71d: 91}}
  - name: by the smallest
    given: {a0: 0x6a79502687ad3d84, a1: 0xdd7, memory: {0x5d7: e3}}
    run: sbi a0, [a1, -0x800]
    expect: {memory: {0x5d7: 84}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd9dedda8ab1ccafb, a1: 0xffb, memory: {0xfff: a7}}
    run: sbi a0, [a1, 4]
    expect: {memory: {0xfff: fb}}
  - name: the end of an application's memory
    given: {a0: 0x683ca1a9acc99755, a1: 0xbfa, ring: 2, memory: {0xbff: 77}}
    run: sbi a0, [a1, 5]
    expect: {memory: {0xbff: 55}}
