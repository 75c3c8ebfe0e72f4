id: PTO-AVS-AGU-LDI-U-FAULT-001
summary: "LDI.U: faults, reissue, missing entries"
instruction: LDI.U
origin: avs fill, with the model's results
given: {a0: 0x69d, a1: -91}
run: ldi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8aa, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8a9: 13a0cd9762ac407b}}
    run: ldi.u [a0, -1], ->t
    expect: {fault: DataAlignment, address: 0x8a9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8a1, memory: {0x8aa: fb26e0ef228367f5}}
    run: ldi.u [a0, 9], ->a1
    expect: {fault: DataAlignment, address: 0x8aa}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x8ad, memory: {0x8ac: 8dfdc979461ab535}}
    run: ldi.u [a0, -1], ->a1
    expect: {fault: DataAlignment, address: 0x8ac}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffe}
    run: ldi.u [a0, 2], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfe, ring: 14, memory: {0xc00: 152d78c77af9b6c7}}
    run: ldi.u [a0, 2], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000008b1}
    run: ldi.u [a0, -9], ->a1
    expect: {fault: DataPage, address: 0x1000008a8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008aa}
    run: ldi.u [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x80000000000008a8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4008a0}
    run: ldi.u [a0, 8], ->a1
    expect: {fault: DataPage, address: 0x4008a8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x805, a0: 0x806, a2: 0x200, handled_traps: 1, memory: {0x7f8: 738e5b7469d92f98}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; ldi.u [a0, -13], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ldi.u [a0, -13], ->a1
    expect: {tpc: 0x104, a0: 0x805, a1: 0x982fd969745b8e73}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x698: 037812ac49a2e341}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: ldi.u [t#1, -5], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: ldi.u [t#2, -5], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: ldi.u [t#3, -5], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: ldi.u [t#4, -5], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: ldi.u [u#1, -5], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: ldi.u [u#2, -5], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: ldi.u [u#3, -5], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: ldi.u [u#4, -5], ->a1
