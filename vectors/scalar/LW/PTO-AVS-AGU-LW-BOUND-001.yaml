id: PTO-AVS-AGU-LW-BOUND-001
summary: LW at the limits of its offset and of memory
instruction: LW
origin: avs fill, with the model's results
given: {a2: -91}
run: lw [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x415d033740a7ccc3, a1: 0xbea2fcc8bf583939, memory: {0x5fc: f3b7fa7d}}
    expect: {a2: 0x7dfab7f3}
  - name: its complement
    given: {a0: 0xbea2fcc8bf584196, a1: 0x415d033740a7c6c6, memory: {0x85c: 6f101e89}}
    expect: {a2: 0xffffffff891e106f}
  - name: ".sw of a negative word"
    given: {a0: 0x7e023458, a1: 0xbe633f981fdd5e8, memory: {0xa40: fb7cd37b}}
    run: lw [a0, a1.sw], ->a2
    expect: {a2: 0x7bd37cfb}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff7a87041e, a1: 0x12e00d65857906b6, memory: {0xad4: 93d7d3e4}}
    run: lw [a0, a1.uw], ->a2
    expect: {a2: 0xffffffffe4d3d793}
  - name: ".neg of a negative word"
    given: {a0: 0x1f792331b3ed7533, a1: 0x1f792331b3ed6bdb, memory: {0x958: 15b6a5cb}}
    run: lw [a0, a1.neg], ->a2
    expect: {a2: 0xffffffffcba5b615}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffbc2eb702, a1: 0xf3cd3bf743d1504a, memory: {0x74c: 23483bd3}}
    run: lw [a0, a1.sw], ->a2
    expect: {a2: 0xffffffffd33b4823}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb0adde4c80000460, a1: 0x17b78c339ea44367, memory: {0x460: c73b88cc}}
    run: lw [a0, a1.uw<<31], ->a2
    expect: {a2: 0xffffffffcc883bc7}
  - name: a page back
    given: {a0: 0x1498, a1: 0xfffffffffffff000, memory: {0x498: 31f29f21}}
    expect: {a2: 0x219ff231}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: -3, ring: 1, memory: {0xffc: f5ce4243}}
    expect: {a2: 0x4342cef5}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: -2, ring: 2, memory: {0xbfc: 2de757}}
    expect: {a2: 0x57e72d}
