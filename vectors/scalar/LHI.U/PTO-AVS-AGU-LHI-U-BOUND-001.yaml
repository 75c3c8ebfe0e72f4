id: PTO-AVS-AGU-LHI-U-BOUND-001
summary: LHI.U at the limits of its offset and of memory
instruction: LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi.u [a0, 3], ->a1
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x614, memory: {0x614: 6baa}}
    run: lhi.u [a0, 0], ->a1
    expect: {a1: 0xffffffffffffaa6b}
  - name: by -1
    given: {a0: 0xacb, memory: {0xaca: 39d6}}
    run: lhi.u [a0, -1], ->a1
    expect: {a1: 0xffffffffffffd639}
  - name: by the largest
    given: {a0: 0xfffffffffffffdb7, memory: {0x5b6: 5d18}}
    run: lhi.u [a0, 0x7ff], ->a1
    expect: {a1: 0x185d}
  - name: by the smallest
    given: {a0: 0xca0, memory: {0x4a0: 6108}}
    run: lhi.u [a0, -0x800], ->a1
    expect: {a1: 0x861}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffb, memory: {0xffe: e528}}
    expect: {a1: 0x28e5}
  - name: the end of an application's memory
    given: {a0: 0xbfb, ring: 2, memory: {0xbfe: 4d2d}}
    expect: {a1: 0x2d4d}
