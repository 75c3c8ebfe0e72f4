id: PTO-AVS-AGU-HL-SDI-FAULT-001
summary: "HL.SDI: faults, reissue, missing entries"
instruction: HL.SDI
origin: avs fill, with the model's results
given: {a0: 0xacc31485c709d02d, a1: 0x718}
run: hl.sdi a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5ca625f720e6c9b2, a1: 0x609, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x601: 435f9fc4c545a070}}
    run: hl.sdi a0, [a1, -1]
    expect: {fault: DataAlignment, address: 0x601}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8ad779aa774b7ce0, a1: 0x61a, memory: {0x602: 4d39349b4c8a81d3}}
    run: hl.sdi a0, [a1, -3]
    expect: {fault: DataAlignment, address: 0x602}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x19da4f2d7ff45623, a1: 0x5bc, memory: {0x604: a3ce4bc6f620bb82}}
    run: hl.sdi a0, [a1, 9]
    expect: {fault: DataAlignment, address: 0x604}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x6f0e238da83f77ce, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x5ef9c646aa9f06ff, a1: 0x1050}
    run: hl.sdi a0, [a1, -10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xb23faabe22bc542, a1: 0xba8, ring: 2, memory: {0xc00: 2d7adf81c64e3521}}
    run: hl.sdi a0, [a1, 11]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x4c751df9cac949af, a1: 0x1000005e8}
    run: hl.sdi a0, [a1, 3]
    expect: {fault: DataPage, address: 0x100000600}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x452e34569eb66ef2, a1: 0x8000000000000630}
    run: hl.sdi a0, [a1, -6]
    expect: {fault: DataPage, address: 0x8000000000000600}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x5171a8482104b674, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x86835b01579f63ca, a1: 0x4000000005e8}
    run: hl.sdi a0, [a1, 3]
    expect: {fault: DataPage, address: 0x400000000600}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x938, a0: 0xa8cd9991f15835bb, a1: 0x939, a2: 0x200, handled_traps: 1, memory: {0x948: fd9ad4fbefca4fdb}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.sdi a0, [a1, 2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi a0, [a1, 2]
    expect: {tpc: 0x106, a1: 0x938, memory: {0x948: bb3558f19199cda8}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi t#1, [u#2, 13]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi t#2, [a1, 13]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi t#3, [a1, 13]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi t#4, [a1, 13]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi u#1, [t#2, 13]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi u#2, [a1, 13]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi u#3, [a1, 13]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x780: 77c6a2db33df4f1e}}
    run: hl.sdi u#4, [a1, 13]
  - name: SrcR is t#1
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, u: [28, 29, 30, 31], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi u#1, [t#1, 13]
  - name: SrcR is t#2
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, t: [24], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [t#2, 13]
  - name: SrcR is t#3
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, t: [24, 25], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [t#3, 13]
  - name: SrcR is t#4
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, t: [24, 25, 26], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [t#4, 13]
  - name: SrcR is u#1
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, t: [24, 25, 26, 27], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi t#1, [u#1, 13]
  - name: SrcR is u#2
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, u: [28], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [u#2, 13]
  - name: SrcR is u#3
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, u: [28, 29], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [u#3, 13]
  - name: SrcR is u#4
    given: {a0: 0x5ca00186cf95d1e2, a1: 0x738, u: [28, 29, 30], memory: {0x7a0: 99f37001096c597c}}
    run: hl.sdi a0, [u#4, 13]
