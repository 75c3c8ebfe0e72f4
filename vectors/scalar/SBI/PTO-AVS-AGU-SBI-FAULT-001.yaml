id: PTO-AVS-AGU-SBI-FAULT-001
summary: "SBI: faults, reissue, missing entries"
instruction: SBI
origin: avs fill, with the model's results
given: {a0: 0x88f217a8f30624a2, a1: 0x85c}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd626175933f758b7, a1: 0x1008, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: sbi a0, [a1, -8]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x85e1d6940c355ee, a1: 0xc09, ring: 2, memory: {0xc00: cb}}
    run: sbi a0, [a1, -9]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1a4f691193c820da, a1: 0x100000936}
    run: sbi a0, [a1, 10]
    expect: {fault: DataPage, address: 0x100000940}
  - name: bit 63 set
    given: {a0: 0xeac6c1102736d078, a1: 0x8000000000000937}
    run: sbi a0, [a1, 9]
    expect: {fault: DataPage, address: 0x8000000000000940}
  - name: the top of the address space
    given: {a0: 0x93993d51cdd012e9, a1: -1}
    run: sbi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x372f494ff1c98f45, a1: 0x20000094d}
    run: sbi a0, [a1, -13]
    expect: {fault: DataPage, address: 0x200000940}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x539, a0: 0xa6b61e02245301f7, a1: 0xff1, a2: 0x200, handled_traps: 1, memory: {0x548: f9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sbi a0, [a1, 15]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sbi a0, [a1, 15]
    expect: {tpc: 0x104, a1: 0x539, memory: {0x548: f7}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x850: a5}}
    run: sbi t#1, [u#2, -12]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x850: a5}}
    run: sbi t#2, [a1, -12]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x850: a5}}
    run: sbi t#3, [a1, -12]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x850: a5}}
    run: sbi t#4, [a1, -12]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x850: a5}}
    run: sbi u#1, [t#2, -12]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x850: a5}}
    run: sbi u#2, [a1, -12]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x850: a5}}
    run: sbi u#3, [a1, -12]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x850: a5}}
    run: sbi u#4, [a1, -12]
  - name: SrcR is t#1
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, u: [28, 29, 30, 31], memory: {0xa17: 61}}
    run: sbi u#1, [t#1, -7]
  - name: SrcR is t#2
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, t: [24], memory: {0xa17: 61}}
    run: sbi a0, [t#2, -7]
  - name: SrcR is t#3
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, t: [24, 25], memory: {0xa17: 61}}
    run: sbi a0, [t#3, -7]
  - name: SrcR is t#4
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, t: [24, 25, 26], memory: {0xa17: 61}}
    run: sbi a0, [t#4, -7]
  - name: SrcR is u#1
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, t: [24, 25, 26, 27], memory: {0xa17: 61}}
    run: sbi t#1, [u#1, -7]
  - name: SrcR is u#2
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, u: [28], memory: {0xa17: 61}}
    run: sbi a0, [u#2, -7]
  - name: SrcR is u#3
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, u: [28, 29], memory: {0xa17: 61}}
    run: sbi a0, [u#3, -7]
  - name: SrcR is u#4
    given: {a0: 0xf46a0d9bdd53485f, a1: 0xa1e, u: [28, 29, 30], memory: {0xa17: 61}}
    run: sbi a0, [u#4, -7]
