id: PTO-AVS-AGU-LWI-BOUND-001
summary: LWI at the limits of its offset and of memory
instruction: LWI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x8e0, memory: {0x8e0: 5b4f8484}}
    run: lwi [a0, 0], ->a1
    expect: {a1: 0xffffffff84844f5b}
  - name: by -1
    given: {a0: 0x904, memory: {0x900: 7fd1ed21}}
    run: lwi [a0, -1], ->a1
    expect: {a1: 0x21edd17f}
  - name: by the largest
    given: {a0: 0xffffffffffffe820, memory: {0x81c: c1a457e4}}
    run: lwi [a0, 0x7ff], ->a1
    expect: {a1: 0xffffffffe457a4c1}
  - name: by the smallest
    given: {a0: 0x2664, memory: {0x664: df5c859f}}
    run: lwi [a0, -0x800], ->a1
    expect: {a1: 0xffffffff9f855cdf}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfc4, ring: 1, memory: {0xffc: 1582dd1a}}
    run: lwi [a0, 14], ->a1
    expect: {a1: 0x1add8215}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbfc: fd0abe3a}}
    run: lwi [a0, 1], ->a1
    expect: {a1: 0x3abe0afd}
