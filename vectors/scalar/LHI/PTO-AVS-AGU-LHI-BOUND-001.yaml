id: PTO-AVS-AGU-LHI-BOUND-001
summary: LHI at the limits of its offset and of memory
instruction: LHI
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi [a0, -1], ->a1
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x51e, memory: {0x51e: 47ba}}
    run: lhi [a0, 0], ->a1
    expect: {a1: 0xffffffffffffba47}
  - name: by -1
    given: {a0: 0xa68, memory: {0xa66: 2589}}
    expect: {a1: 0xffffffffffff8925}
  - name: by the largest
    given: {a0: 0xfffffffffffff758, memory: {0x756: 5f0d}}
    run: lhi [a0, 0x7ff], ->a1
    expect: {a1: 0xd5f}
  - name: by the smallest
    given: {a0: 0x1986, memory: {0x986: af94}}
    run: lhi [a0, -0x800], ->a1
    expect: {a1: 0xffffffffffff94af}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff2, memory: {0xffe: 3955}}
    run: lhi [a0, 6], ->a1
    expect: {a1: 0x5539}
  - name: the end of an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xbfe: 6d15}}
    expect: {a1: 0x156d}
