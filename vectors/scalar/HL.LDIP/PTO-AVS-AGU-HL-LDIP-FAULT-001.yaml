id: PTO-AVS-AGU-HL-LDIP-FAULT-001
summary: "HL.LDIP: faults, reissue, missing entries"
instruction: HL.LDIP
origin: avs fill, with the model's results
given: {a0: 0x6c8, a1: -91, a2: -91}
run: hl.ldip [a0, -10], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x801, memory: {0x851: 471e6e50bfbf47f9 9383e0512dd5e121}}
    run: hl.ldip [a0, 10], ->a1, a2
    expect: {fault: DataAlignment, address: 0x851}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x892, memory: {0x852: 6ddc1ee1ab58f2c4 4156d43933210126}}
    run: hl.ldip [a0, -8], ->a1, a2
    expect: {fault: DataAlignment, address: 0x852}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x8a4, memory: {0x854: fd57a83781db80b0 7fc235eb61adab9e}}
    expect: {fault: DataAlignment, address: 0x854}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.ldip [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1070, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: fd83267be96ef223}}
    run: hl.ldip [a0, -15], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc50, ring: 2, memory: {0xbf8: 8b2bd70ff5c26264 93c0d856b4e30fff}}
    run: hl.ldip [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007e0}
    run: hl.ldip [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000850}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008a0}
    expect: {fault: DataPage, address: 0x8000000000000850}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    run: hl.ldip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000007f0}
    run: hl.ldip [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0x100000000850}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x470, a0: 0xf80, a3: 0x200, handled_traps: 1, memory: {0x4e8: edaf3af282fd6585 b3f5e686bb756ec0}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldip [a0, 15], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldip [a0, 15], ->a1, a2
    expect: {tpc: 0x106, a0: 0x470, a1: 0x8565fd82f23aafed, a2: 0xc06e75bb86e6f5b3}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x740: 3da4ac4711ec6340 cff6e10383fb3459}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldip [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldip [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldip [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldip [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldip [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldip [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldip [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldip [u#4, 15], ->a1, a2
