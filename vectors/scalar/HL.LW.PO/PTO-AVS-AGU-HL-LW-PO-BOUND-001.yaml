id: PTO-AVS-AGU-HL-LW-PO-BOUND-001
summary: HL.LW.PO at the limits of its offset and of memory
instruction: HL.LW.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lw.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x548, a1: 0x2d98ae59e88cda25, memory: {0x548: 3baab328}}
    expect: {a2: 0x28b3aa3b, a3: 0x2d98ae59e88cdf6d}
  - name: its complement
    given: {a0: 0x6dc, a1: 0xd26751a6177325da, memory: {0x6dc: 8f55c8d9}}
    expect: {a2: 0xffffffffd9c8558f, a3: 0xd26751a617732cb6}
  - name: ".sw of a negative word"
    given: {a0: 0x81c, a1: 0x3dec94019b055809, memory: {0x81c: 07f20b1e}}
    run: hl.lw.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x1e0bf207, a3: 0xffffffff9b056025}
  - name: ".uw of a negative word"
    given: {a0: 0x910, a1: 0x3586e5db92912198, memory: {0x910: a16767d3}}
    run: hl.lw.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0xffffffffd36767a1, a3: 0x92912aa8}
  - name: ".neg of a negative word"
    given: {a0: 0x664, a1: 0x4b707be791a0725c, memory: {0x664: e34593f7}}
    run: hl.lw.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0xfffffffff79345e3, a3: 0xb48f84186e5f9408}
  - name: ".sw of a positive word"
    given: {a0: 0x614, a1: 0xf9f5e0cf5568305b, memory: {0x614: d962eac9}}
    run: hl.lw.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0xffffffffc9ea62d9, a3: 0x5568366f}
  - name: ".uw, shifted by 31"
    given: {a0: 0x7f8, a1: 0x84ef65fbbec88cb, memory: {0x7f8: 57adf721}}
    run: hl.lw.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x21f7ad57, a3: 0x5df64465800007f8}
  - name: a page back
    given: {a0: 0x68c, a1: 0xfffffffffffff000, memory: {0x68c: fdf92d5f}}
    expect: {a2: 0x5f2df9fd, a3: 0xfffffffffffff68c}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -13}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, memory: {0xffc: c55175a2}}
    expect: {a2: 0xffffffffa27551c5, a3: 0xfef}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 4, memory: {0xbfc: 0374266a}}
    expect: {a2: 0x6a267403, a3: 0xbef}
