id: PTO-AVS-AGU-HL-LBUP-BOUND-001
summary: HL.LBUP at the limits of its offset and of memory
instruction: HL.LBUP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lbup [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x293cdddaacc3b38e, a1: 0xd6c32225533c5226, memory: {0x5b4: 47e5}}
    expect: {a2: 71, a3: 0xe5}
  - name: its complement
    given: {a0: 0xd6c32225533c574d, a1: 0x293cdddaacc3add9, memory: {0x526: 7137}}
    expect: {a2: 113, a3: 55}
  - name: ".sw of a negative word"
    given: {a0: 0x4fa8c218, a1: 0x24017a17b05744df, memory: {0x6f7: f1eb}}
    run: hl.lbup [a0, a1.sw], ->a2, a3
    expect: {a2: 0xf1, a3: 0xeb}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff72fab86e, a1: 0x7041f8df8d055037, memory: {0x8a5: 6d1d}}
    run: hl.lbup [a0, a1.uw], ->a2, a3
    expect: {a2: 109, a3: 29}
  - name: ".neg of a negative word"
    given: {a0: 0x7125e4b582bf2a34, a1: 0x7125e4b582bf2469, memory: {0x5cb: 3749}}
    run: hl.lbup [a0, a1.neg], ->a2, a3
    expect: {a2: 55, a3: 73}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff8240eed4, a1: 0x84f222e77dbf1877, memory: {0x74b: 2f07}}
    run: hl.lbup [a0, a1.sw], ->a2, a3
    expect: {a2: 47, a3: 7}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa9bbe9d6800005a6, a1: 0x7de7dbfac882c53, memory: {0x5a6: 4999}}
    run: hl.lbup [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 73, a3: 0x99}
  - name: a page back
    given: {a0: 0x1809, a1: 0xfffffffffffff000, memory: {0x809: 19a9}}
    expect: {a2: 25, a3: 0xa9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, a1: 14, ring: 1, memory: {0xffe: 558d}}
    expect: {a2: 85, a3: 0x8d}
  - name: the end of an application's memory
    given: {a0: 0xc0c, a1: -14, ring: 5, memory: {0xbfe: 3f2b}}
    expect: {a2: 63, a3: 43}
