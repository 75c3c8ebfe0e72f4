id: PTO-AVS-AGU-LHUI-U-FAULT-001
summary: "LHUI.U: faults, reissue, missing entries"
instruction: LHUI.U
origin: avs fill, with the model's results
given: {a0: 0x7e4, a1: -91}
run: lhui.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5a7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x5b1: 4b67}}
    run: lhui.u [a0, 10], ->t
    expect: {fault: DataAlignment, address: 0x5b1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100a}
    run: lhui.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf7, ring: 2, memory: {0xc00: e537}}
    run: lhui.u [a0, 9], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000005b5}
    run: lhui.u [a0, -5], ->a1
    expect: {fault: DataPage, address: 0x1000005b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000005af}
    run: lhui.u [a0, 1], ->a1
    expect: {fault: DataPage, address: 0x80000000000005b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000005b2}
    run: lhui.u [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x40000000005b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x495, a0: 0x496, a2: 0x200, handled_traps: 1, memory: {0x4a0: 2183}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lhui.u [a0, 11], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lhui.u [a0, 11], ->a1
    expect: {tpc: 0x104, a0: 0x495, a1: 0x8321}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x7de: 993d}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lhui.u [t#1, -6], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lhui.u [t#2, -6], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lhui.u [t#3, -6], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lhui.u [t#4, -6], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lhui.u [u#1, -6], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lhui.u [u#2, -6], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lhui.u [u#3, -6], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lhui.u [u#4, -6], ->a1
