id: PTO-AVS-AGU-HL-LWUI-FAULT-001
summary: "HL.LWUI: faults, reissue, missing entries"
instruction: HL.LWUI
origin: avs fill, with the model's results
given: {a0: 0xae8, a1: -91}
run: hl.lwui [a0, -1], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa1d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa21: 89345146}}
    run: hl.lwui [a0, 1], ->t
    expect: {fault: DataAlignment, address: 0xa21}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa26, memory: {0xa22: 515ce25a}}
    expect: {fault: DataAlignment, address: 0xa22}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.lwui [a0, 0], ->a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfc4}
    run: hl.lwui [a0, 15], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc3c, ring: 2, memory: {0xc00: 512abca2}}
    run: hl.lwui [a0, -15], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000009fc}
    run: hl.lwui [a0, 9], ->a1
    expect: {fault: DataPage, address: 0x100000a20}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a18}
    run: hl.lwui [a0, 2], ->a1
    expect: {fault: DataPage, address: 0x8000000000000a20}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: hl.lwui [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000000a24}
    expect: {fault: DataPage, address: 0x1000000000a20}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x65c, a0: 0x65d, a2: 0x200, handled_traps: 1, memory: {0x638: 23897504}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lwui [a0, -9], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwui [a0, -9], ->a1
    expect: {tpc: 0x106, a0: 0x65c, a1: 0x4758923}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xadc: 772511cc}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwui [t#1, -3], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwui [t#2, -3], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwui [t#3, -3], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwui [t#4, -3], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwui [u#1, -3], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwui [u#2, -3], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwui [u#3, -3], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwui [u#4, -3], ->a1
