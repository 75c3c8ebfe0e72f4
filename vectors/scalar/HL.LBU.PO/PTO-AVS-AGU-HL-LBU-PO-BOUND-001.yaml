id: PTO-AVS-AGU-HL-LBU-PO-BOUND-001
summary: HL.LBU.PO at the limits of its offset and of memory
instruction: HL.LBU.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lbu.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x793, a1: 0x9bfb4b68d1ea5fb0, memory: {0x793: 93}}
    expect: {a2: 0x93, a3: 0x9bfb4b68d1ea6743}
  - name: its complement
    given: {a0: 0x744, a1: 0x6404b4972e15a04f, memory: {0x744: 8d}}
    expect: {a2: 0x8d, a3: 0x6404b4972e15a793}
  - name: ".sw of a negative word"
    given: {a0: 0x7e6, a1: 0x5f5e2df58fc19dab, memory: {0x7e6: 87}}
    run: hl.lbu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x87, a3: 0xffffffff8fc1a591}
  - name: ".uw of a negative word"
    given: {a0: 0x771, a1: 0x6bace1ebb6e5f82d, memory: {0x771: cd}}
    run: hl.lbu.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0xcd, a3: 0xb6e5ff9e}
  - name: ".neg of a negative word"
    given: {a0: 0x5ce, a1: 0x198614ebb9017650, memory: {0x5ce: ef}}
    run: hl.lbu.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0xef, a3: 0xe679eb1446fe8f7e}
  - name: ".sw of a positive word"
    given: {a0: 0xac5, a1: 0xe011bca56683bfc8, memory: {0xac5: 7f}}
    run: hl.lbu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 127, a3: 0x6683ca8d}
  - name: ".uw, shifted by 31"
    given: {a0: 0xafa, a1: 0x14c66a0d9b1163b5, memory: {0xafa: 87}}
    run: hl.lbu.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x87, a3: 0x4d88b1da80000afa}
  - name: a page back
    given: {a0: 0x9cf, a1: 0xfffffffffffff000, memory: {0x9cf: bf}}
    expect: {a2: 0xbf, a3: 0xfffffffffffff9cf}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 6, ring: 1, memory: {0xfff: b9}}
    expect: {a2: 0xb9, a3: 0x1005}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: -1, ring: 2, memory: {0xbff: d9}}
    expect: {a2: 0xd9, a3: 0xbfe}
