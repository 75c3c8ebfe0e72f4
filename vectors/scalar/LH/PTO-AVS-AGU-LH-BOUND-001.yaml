id: PTO-AVS-AGU-LH-BOUND-001
summary: LH at the limits of its offset and of memory
instruction: LH
origin: avs fill, with the model's results
given: {a2: -91}
run: lh [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xe05e486d08c095f6, a1: 0x1fa1b792f73f72ea, memory: {0x8e0: 573a}}
    expect: {a2: 0x3a57}
  - name: its complement
    given: {a0: 0x1fa1b792f73f7d21, a1: 0xe05e486d08c08d15, memory: {0xa36: 8945}}
    expect: {a2: 0x4589}
  - name: ".sw of a negative word"
    given: {a0: 0x54d24386, a1: 0x25b7c647ab2dc324, memory: {0x6aa: c926}}
    run: lh [a0, a1.sw], ->a2
    expect: {a2: 0x26c9}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff4dda16c2, a1: 0x25d5084db225ee78, memory: {0x53a: b9fb}}
    run: lh [a0, a1.uw], ->a2
    expect: {a2: 0xfffffffffffffbb9}
  - name: ".neg of a negative word"
    given: {a0: 0x79d9e0f99fcfb07f, a1: 0x79d9e0f99fcfaa39, memory: {0x646: 8d0d}}
    run: lh [a0, a1.neg], ->a2
    expect: {a2: 0xd8d}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff9359b331, a1: 0xcb380d976ca6571f, memory: {0xa50: dbbb}}
    run: lh [a0, a1.sw], ->a2
    expect: {a2: 0xffffffffffffbbdb}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa8c3408680000524, a1: 0x7490ea0fae797ef3, memory: {0x524: c9ca}}
    run: lh [a0, a1.uw<<31], ->a2
    expect: {a2: 0xffffffffffffcac9}
  - name: a page back
    given: {a0: 0x1604, a1: 0xfffffffffffff000, memory: {0x604: 0363}}
    expect: {a2: 0x6303}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100c, a1: -14, memory: {0xffe: 5738}}
    expect: {a2: 0x3857}
  - name: the end of an application's memory
    given: {a0: 0xbf7, a1: 7, ring: 2, memory: {0xbfe: b97f}}
    expect: {a2: 0x7fb9}
