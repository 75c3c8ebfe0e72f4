id: PTO-AVS-AGU-HL-LWUI-PR-FAULT-001
summary: "HL.LWUI.PR: faults, reissue, missing entries"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
given: {a0: 0x91c, a1: -91, a2: -91}
run: hl.lwui.pr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xac9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaa9: 11c2e408}}
    run: hl.lwui.pr [a0, -8], ->t, u
    expect: {fault: DataAlignment, address: 0xaa9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa96, memory: {0xaaa: a32f04e2}}
    run: hl.lwui.pr [a0, 5], ->a1, a2
    expect: {fault: DataAlignment, address: 0xaaa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1020}
    run: hl.lwui.pr [a0, -8], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc18, ring: 2, memory: {0xc00: a177f1b7}}
    run: hl.lwui.pr [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000acc}
    run: hl.lwui.pr [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0x100000aa8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a90}
    run: hl.lwui.pr [a0, 6], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000aa8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000000000000ae0}
    run: hl.lwui.pr [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x2000000000000aa8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8f4, a0: 0x8f5, a3: 0x200, handled_traps: 1, memory: {0x8d8: a57251e4}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwui.pr [a0, -7], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui.pr [a0, -7], ->a1, a2
    expect: {tpc: 0x106, a0: 0x8f4, a1: 0xe45172a5, a2: 0x8d8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x934: e5cc019d}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui.pr [t#1, 6], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui.pr [t#2, 6], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui.pr [t#3, 6], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui.pr [t#4, 6], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui.pr [u#1, 6], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui.pr [u#2, 6], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui.pr [u#3, 6], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui.pr [u#4, 6], ->a1, a2
