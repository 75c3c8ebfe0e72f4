id: PTO-AVS-AGU-LBI-BOUND-001
summary: "LBI: offsets, crossings, last places"
instruction: LBI
origin: avs fill, with the model's results
given: {a1: -91}
run: lbi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4a1, a1: 0x566, a3: 0x445, a5: 0xfffffffffffffc95, a7: 0x10d7, memory: {0x444: 15, 0x494: 8d, 0x4a1: 53, 0x567: bb, 0x8d7: a9}}
    run: lbi [sp, 0], ->a0; lbi [a1, 1], ->a2; lbi [a3, -1], ->a4; lbi [a5, 0x7ff], ->a6; lbi [a7, -0x800], ->ra
    expect: {a0: 83, a2: -69, a4: 21, a6: -115, ra: -87}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 87}}
    expect: {a1: -121}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 17}}
    run: lbi [a0, -1], ->a1
    expect: {a1: 23}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: f7}}
    expect: {a1: -9}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: db}}
    run: lbi [a0, -1], ->a1
    expect: {a1: -37}
  - name: up past the top
    given: {a0: -1, memory: {0x1: f9}}
    run: lbi [a0, 2], ->a1
    expect: {a1: -7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, ring: 1, memory: {0xfff: 73}}
    run: lbi [a0, -3], ->a1
    expect: {a1: 115}
  - name: the end of an application's memory
    given: {a0: 0xbf7, ring: 8, memory: {0xbff: af}}
    run: lbi [a0, 8], ->a1
    expect: {a1: -81}
