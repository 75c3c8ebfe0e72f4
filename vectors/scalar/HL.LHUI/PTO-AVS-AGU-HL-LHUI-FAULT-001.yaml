id: PTO-AVS-AGU-HL-LHUI-FAULT-001
summary: "HL.LHUI: faults, reissue, missing entries"
instruction: HL.LHUI
origin: avs fill, with the model's results
given: {a0: 0x6dc, a1: -91}
run: hl.lhui [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x449, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x441: 3d9d}}
    run: hl.lhui [a0, -4], ->t
    expect: {fault: DataAlignment, address: 0x441}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1008}
    run: hl.lhui [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc1c, ring: 14, memory: {0xc00: 194f}}
    run: hl.lhui [a0, -14], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000426}
    run: hl.lhui [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x100000440}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000044c}
    run: hl.lhui [a0, -6], ->a1
    expect: {fault: DataPage, address: 0x8000000000000440}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000043e}
    run: hl.lhui [a0, 1], ->a1
    expect: {fault: DataPage, address: 0x4000000440}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x64e, a0: 0x64f, a2: 0x200, handled_traps: 1, memory: {0x660: d50d}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lhui [a0, 9], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui [a0, 9], ->a1
    expect: {tpc: 0x106, a0: 0x64e, a1: 0xdd5}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x6ec: c34e}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui [t#1, 8], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui [t#2, 8], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui [t#3, 8], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui [t#4, 8], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui [u#1, 8], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui [u#2, 8], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui [u#3, 8], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui [u#4, 8], ->a1
