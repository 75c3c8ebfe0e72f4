id: PTO-AVS-AGU-HL-LWUI-U-FAULT-001
summary: "HL.LWUI.U: faults, reissue, missing entries"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
given: {a0: 0x780, a1: -91}
run: hl.lwui.u [a0, 1], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8bf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8c9: 6999ca8b}}
    run: hl.lwui.u [a0, 10], ->t
    expect: {fault: DataAlignment, address: 0x8c9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8c9, memory: {0x8ca: f9c57fde}}
    expect: {fault: DataAlignment, address: 0x8ca}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.lwui.u [a0, 0], ->a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100d}
    run: hl.lwui.u [a0, -13], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf8, ring: 11, memory: {0xc00: 0d74faee}}
    run: hl.lwui.u [a0, 8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000008cc}
    run: hl.lwui.u [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x1000008c8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008d3}
    run: hl.lwui.u [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x80000000000008c8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: hl.lwui.u [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200008c7}
    expect: {fault: DataPage, address: 0x200008c8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x81c, a0: 0x81d, a2: 0x200, handled_traps: 1, memory: {0x818: f1049433}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lwui.u [a0, -4], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui.u [a0, -4], ->a1
    expect: {tpc: 0x106, a0: 0x81c, a1: 0x339404f1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x784: 897a9524}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui.u [t#1, 4], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui.u [t#2, 4], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui.u [t#3, 4], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui.u [t#4, 4], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui.u [u#1, 4], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui.u [u#2, 4], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui.u [u#3, 4], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui.u [u#4, 4], ->a1
