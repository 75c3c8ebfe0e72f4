id: PTO-AVS-SCALAR-SD-UMAX-PRECISE-001
summary: "SD.UMAX: faults, kept reservation, reissue, missing entries"
instruction: SD.UMAX
origin: avs fill, with the model's results
given: {a0: 0x948, a1: 0x7d051cfd4fc52328}
run: sd.umax.rl [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7d1, a1: 0x723f988e651db0cb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7d1: 43866ffa66683e40}}
    run: sd.umax.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x7d1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7d2, a1: 0x5c8edea0ab7591c5, memory: {0x7d2: b75d703b30829940}}
    run: sd.umax.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x7d2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7d4, a1: 0x7a066913c3049ccd, memory: {0x7d4: 6a5592027b6b4a4e}}
    run: sd.umax.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x7d4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x7b8b386d7963ac8c}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x7b2b498ac54374bd}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x582f8470f8dbdb57, ring: 2, memory: {0xc00: aadcce617dda0247}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007d0, a1: 0x7b1b82f4df7c44b0}
    run: sd.umax.f [a0], a1
    expect: {fault: DataPage, address: 0x1000007d0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007d0, a1: 0x7dba679282bf35bc}
    run: sd.umax.f [a0], a1
    expect: {fault: DataPage, address: 0x80000000000007d0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x4f8e8ea9c5c30997}
    run: sd.umax [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000007d0, a1: 0x63d41d028af5b8ed}
    expect: {fault: DataPage, address: 0x20000000007d0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa79, a1: 1, reservation: 0xa40, memory: {0xa79: ffffffffffffffff}}
    run: sd.umax [a0], a1
    expect: {fault: DataAlignment, address: 0xa79}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9b8, a0: 0x9b9, a1: 0x6942c5d1335b34ee, a2: 0x200, handled_traps: 1, memory: {0x9b8: 626c16f590222961}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.umax [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.umax [a0], a1
    expect: {tpc: 0x104, a0: 0x9b8, memory: {0x9b8: ee345b33d1c54269}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x948: e49071edf5618254}}
    run: sd.umax.rlf [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, u: [28, 29, 30, 31], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, t: [24], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, t: [24, 25], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, t: [24, 25, 26], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, t: [24, 25, 26, 27], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, u: [28], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, u: [28, 29], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x4d8, a1: 0x5c3965eb4864266e, u: [28, 29, 30], memory: {0x4d8: 969db64dfef47459}}
    run: sd.umax.f [a0], u#4
