id: PTO-AVS-AGU-LWI-BOUND-001
summary: "LWI: offsets, crossings, last places"
instruction: LWI
origin: avs fill, with the model's results
given: {a1: -91}
run: lwi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x900, a1: 0x84c, a3: 0xa80, a5: 0xffffffffffffea58, a7: 0x2798, memory: {0x798: b793b263, 0x850: cf95baf6, 0x900: 1119416d, 0xa54: e76f7928, 0xa7c: 913d2cd2}}
    run: lwi [sp, 0], ->a0; lwi [a1, 1], ->a2; lwi [a3, -1], ->a4; lwi [a5, 0x7ff], ->a6; lwi [a7, -0x800], ->ra
    expect: {a0: 0x6d411911, a2: 0xfffffffff6ba95cf, a4: 0xffffffffd22c3d91, a6: 0x28796fe7, ra: 0x63b293b7}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 71bb04a6}}
    expect: {a1: 0xffffffffa604bb71}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: db6a476d}}
    run: lwi [a0, -1], ->a1
    expect: {a1: 0x6d476adb}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 8fcdf1ba}}
    expect: {a1: 0xffffffffbaf1cd8f}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: f924e328}}
    run: lwi [a0, -1], ->a1
    expect: {a1: 0x28e324f9}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 113a8730}}
    run: lwi [a0, 2], ->a1
    expect: {a1: 0x30873a11}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfdc, memory: {0xffc: f7ec966d}}
    run: lwi [a0, 8], ->a1
    expect: {a1: 0x6d96ecf7}
  - name: the end of an application's memory
    given: {a0: 0xc08, ring: 2, memory: {0xbfc: 257b9e28}}
    run: lwi [a0, -3], ->a1
    expect: {a1: 0x289e7b25}
