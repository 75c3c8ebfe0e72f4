id: PTO-AVS-AGU-HL-LWUI-PO-FAULT-001
summary: "HL.LWUI.PO: faults, reissue, missing entries"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
given: {a0: 0xae0, a1: -91, a2: -91}
run: hl.lwui.po [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7f9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7f9: 393a94f0}}
    run: hl.lwui.po [a0, 6], ->t, u
    expect: {fault: DataAlignment, address: 0x7f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7fa, memory: {0x7fa: 1bd0866a}}
    run: hl.lwui.po [a0, 6], ->a1, a2
    expect: {fault: DataAlignment, address: 0x7fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lwui.po [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 1384dc4b}}
    run: hl.lwui.po [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007f8}
    run: hl.lwui.po [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x1000007f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007f8}
    run: hl.lwui.po [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000007f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000000007f8}
    run: hl.lwui.po [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0x2000000007f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4f0, a0: 0x4f1, a3: 0x200, handled_traps: 1, memory: {0x4f0: c9564f6f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwui.po [a0, 13], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui.po [a0, 13], ->a1, a2
    expect: {tpc: 0x106, a0: 0x4f0, a1: 0x6f4f56c9, a2: 0x524}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xae0: 09727009}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui.po [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui.po [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui.po [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui.po [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui.po [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui.po [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui.po [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui.po [u#4, 15], ->a1, a2
