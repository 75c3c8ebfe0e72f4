id: PTO-AVS-AGU-HL-LWUI-UPR-FAULT-001
summary: "HL.LWUI.UPR: faults, reissue, missing entries"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
given: {a0: 0x541, a1: -91, a2: -91}
run: hl.lwui.upr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x93a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x931: 5f0f5244}}
    run: hl.lwui.upr [a0, -9], ->t, u
    expect: {fault: DataAlignment, address: 0x931}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x93e, memory: {0x932: 81eda25b}}
    run: hl.lwui.upr [a0, -12], ->a1, a2
    expect: {fault: DataAlignment, address: 0x932}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff5}
    run: hl.lwui.upr [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0f, ring: 2, memory: {0xc00: 45592c94}}
    run: hl.lwui.upr [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000092d}
    run: hl.lwui.upr [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x100000930}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000093f}
    run: hl.lwui.upr [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000930}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000935}
    run: hl.lwui.upr [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x800000930}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x60d, a0: 0x60e, a3: 0x200, handled_traps: 1, memory: {0x608: 45d90579}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwui.upr [a0, -5], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui.upr [a0, -5], ->a1, a2
    expect: {tpc: 0x106, a0: 0x60d, a1: 0x7905d945, a2: 0x608}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x544: 27aa1e68}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui.upr [t#1, 3], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui.upr [t#2, 3], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui.upr [t#3, 3], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui.upr [t#4, 3], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui.upr [u#1, 3], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui.upr [u#2, 3], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui.upr [u#3, 3], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui.upr [u#4, 3], ->a1, a2
