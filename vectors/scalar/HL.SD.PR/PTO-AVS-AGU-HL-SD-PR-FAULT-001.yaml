id: PTO-AVS-AGU-HL-SD-PR-FAULT-001
summary: "HL.SD.PR: faults, reissue, missing entries"
instruction: HL.SD.PR
origin: avs fill, with the model's results
given: {a0: 0xa8b77e66f248087, a1: 0x5c8, a3: -91}
run: hl.sd.pr a0, [a1, a2<<3], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x63e47be8b3ccfde8, a1: 0x8f1, a2: 7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x929: 6d38add84497159c}}
    run: hl.sd.pr a0, [a1, a2<<3], ->t
    expect: {fault: DataAlignment, address: 0x929}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x253f94ccd5502376, a1: 0x91a, a2: 2, memory: {0x92a: 15c7017dbc813e41}}
    expect: {fault: DataAlignment, address: 0x92a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7b08cfac5393ae28, a1: 0x924, a2: 1, memory: {0x92c: fdaf1b2527b682a5}}
    expect: {fault: DataAlignment, address: 0x92c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xd762713319c4ae00, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x35bec66a4e889261, a1: 0x1038, a2: -7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x117b101983519607, a1: 0xc18, a2: -3, ring: 2, memory: {0xc00: 81db70aa2a0711e3}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xd4dd8702409a949c, a1: 0x1000008d0, a2: 11}
    expect: {fault: DataPage, address: 0x100000928}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x615f5da9ab20146b, a1: 0x80000000000008c0, a2: 13}
    expect: {fault: DataPage, address: 0x8000000000000928}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xacd16f97f8722b38, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8b23cdb20cdcfd18, a1: 0x400000990, a2: -13}
    expect: {fault: DataPage, address: 0x400000928}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa50, a0: 0xccca807c165f3774, a1: 0xa51, a2: -1, a4: 0x200, handled_traps: 1, memory: {0xa48: 1b8826e0e4263494}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sd.pr a0, [a1, a2<<3], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sd.pr a0, [a1, a2<<3], ->a3
    expect: {tpc: 0x106, a1: 0xa50, a3: 0xa48, memory: {0xa48: 74375f167c80cacc}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -7}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr t#1, [u#2, u#3<<3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr t#2, [a1, a2<<3], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr t#3, [a1, a2<<3], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr t#4, [a1, a2<<3], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr u#1, [t#2, t#3<<3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr u#2, [a1, a2<<3], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr u#3, [a1, a2<<3], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x590: 15137f7f198c3c48}}
    run: hl.sd.pr u#4, [a1, a2<<3], ->a3
  - name: SrcL is t#1
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, u: [28, 29, 30, 31], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr u#1, [t#1, u#3<<3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, t: [24], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [t#2, a2<<3], ->a3
  - name: SrcL is t#3
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, t: [24, 25], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [t#3, a2<<3], ->a3
  - name: SrcL is t#4
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, t: [24, 25, 26], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [t#4, a2<<3], ->a3
  - name: SrcL is u#1
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, t: [24, 25, 26, 27], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr t#1, [u#1, t#3<<3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, u: [28], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [u#2, a2<<3], ->a3
  - name: SrcL is u#3
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, u: [28, 29], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [u#3, a2<<3], ->a3
  - name: SrcL is u#4
    given: {a0: 0x6a5d77edda65a8e3, a1: 0x7b0, a2: 2, u: [28, 29, 30], memory: {0x7c0: 434c4b9d8164837f}}
    run: hl.sd.pr a0, [u#4, a2<<3], ->a3
  - name: SrcR is t#1
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, u: [28, 29, 30, 31], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr u#1, [u#2, t#1<<3], ->a3
  - name: SrcR is t#2
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, t: [24], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, t#2<<3], ->a3
  - name: SrcR is t#3
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, t: [24, 25], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, t#3<<3], ->a3
  - name: SrcR is t#4
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, t: [24, 25, 26], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, t#4<<3], ->a3
  - name: SrcR is u#1
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, t: [24, 25, 26, 27], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr t#1, [t#2, u#1<<3], ->a3
  - name: SrcR is u#2
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, u: [28], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, u#2<<3], ->a3
  - name: SrcR is u#3
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, u: [28, 29], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, u#3<<3], ->a3
  - name: SrcR is u#4
    given: {a0: 0x77d514678c67a523, a1: 0x750, a2: 15, u: [28, 29, 30], memory: {0x7c8: 6d93ffa78e72376c}}
    run: hl.sd.pr a0, [a1, u#4<<3], ->a3
