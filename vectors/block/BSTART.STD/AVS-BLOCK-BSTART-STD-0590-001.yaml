id: AVS-BLOCK-BSTART-STD-0590-001
summary: BSTART.STD in 0.59.0
instruction: BSTART.STD
origin: avs fill, with the model's results
from: 0.59.0
expect: {fault: IllegalInstruction}
cases:
- rule: CALL leaves the next word's address in ra and as the return address, and jumps at the commit
  cases:
  - name: CALL by 0x0
    given: {ra: -91}
    run: BSTART.STD CALL, 0; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x104, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x104, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: CALL by 0x1
    given: {ra: -91}
    run: BSTART.STD CALL, 1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x104, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x104, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: CALL by 0xffff
    given: {ra: -91}
    run: BSTART.STD CALL, 0xffff; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x200fe, ra: 0x104, s0: 0x100, s1: 0x200fe, s2: 0xb0}
    - {tpc: 0x200fe, ra: 0x104, s0: 0x100, s1: 0x200fe, s2: 0x90}
  - name: CALL by 0x10000
    given: {ra: -91}
    run: BSTART.STD CALL, -0x10000; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffe0100, ra: 0x104, s0: 0x100, s1: 0xfffffffffffe0100, s2: 0xb0}
    - {tpc: 0xfffffffffffe0100, ra: 0x104, s0: 0x100, s1: 0xfffffffffffe0100, s2: 0x90}
  - name: CALL by 0x1ffff
    given: {ra: -91}
    run: BSTART.STD CALL, -1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x104, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x104, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: CALL by 0xaaaa
    given: {ra: -91}
    run: BSTART.STD CALL, 0xaaaa; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x15654, ra: 0x104, s0: 0x100, s1: 0x15654, s2: 0xb0}
    - {tpc: 0x15654, ra: 0x104, s0: 0x100, s1: 0x15654, s2: 0x90}
  - name: CALL by 0x15555
    given: {ra: -91}
    run: BSTART.STD CALL, -0xaaab; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffeabaa, ra: 0x104, s0: 0x100, s1: 0xfffffffffffeabaa, s2: 0xb0}
    - {tpc: 0xfffffffffffeabaa, ra: 0x104, s0: 0x100, s1: 0xfffffffffffeabaa, s2: 0x90}
  - name: CALL by 0xcccc
    given: {ra: -91}
    run: BSTART.STD CALL, 0xcccc; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x19a98, ra: 0x104, s0: 0x100, s1: 0x19a98, s2: 0xb0}
    - {tpc: 0x19a98, ra: 0x104, s0: 0x100, s1: 0x19a98, s2: 0x90}
  - name: CALL by 0x10f0f
    given: {ra: -91}
    run: BSTART.STD CALL, -0xf0f1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffe1f1e, ra: 0x104, s0: 0x100, s1: 0xfffffffffffe1f1e, s2: 0xb0}
    - {tpc: 0xfffffffffffe1f1e, ra: 0x104, s0: 0x100, s1: 0xfffffffffffe1f1e, s2: 0x90}
  - name: CALL by 0x1ff00
    given: {ra: -91}
    run: BSTART.STD CALL, -0x100; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xffffffffffffff00, ra: 0x104, s0: 0x100, s1: 0xffffffffffffff00, s2: 0xb0}
    - {tpc: 0xffffffffffffff00, ra: 0x104, s0: 0x100, s1: 0xffffffffffffff00, s2: 0x90}
  - name: CALL and return
    run: BSTART.STD CALL, 0x400; BSTOP; C.BSTART.STD RET; C.BSTOP
    expect: {tpc: 0x104, ra: 0x104}
  - name: CALL ends a bundle
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; BSTART.STD CALL, 0x400; lsrget 0, ->s0; BSTOP
    expect: {tpc: 0x900, ra: 0x104, s0: 0x100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x02004081
  - name: bit 9 inverted
    run: 0x02004201
  - name: bit 10 inverted
    run: 0x02004401
  - name: bit 11 inverted
    run: 0x02004801
  - name: bit 12 inverted
    run: 0x02005001
  - name: bit 13 inverted
    run: 0x02006001
  - name: bit 14 inverted
    run: 0x02000001
- rule: A word that ends a bundle whose transfer is taken does nothing else
  cases:
  - name: BSTART.STD FALL after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x419; BSTART.STD FALL
    expect: {tpc: 0x932}
  - name: BSTART.STD FALL opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x419; setc.eq zero, zero; BSTART.STD FALL; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x932}
  - name: BSTART.STD DIRECT, 0 after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x463; BSTART.STD DIRECT, 0
    expect: {tpc: 0x9c6}
  - name: BSTART.STD DIRECT, 0 opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x463; setc.eq zero, zero; BSTART.STD DIRECT, 0; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x9c6}
  - name: BSTART.STD COND, 0 after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x43c; BSTART.STD COND, 0
    expect: {tpc: 0x978}
  - name: BSTART.STD COND, 0 opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x43c; setc.eq zero, zero; BSTART.STD COND, 0; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x978}
  - name: BSTART.STD IND after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x472; BSTART.STD IND
    expect: {tpc: 0x9e4}
  - name: BSTART.STD IND opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x472; setc.eq zero, zero; BSTART.STD IND; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x9e4}
  - name: BSTART.STD RET after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x405; BSTART.STD RET
    expect: {tpc: 0x90a}
  - name: BSTART.STD RET opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x405; setc.eq zero, zero; BSTART.STD RET; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x90a}
  - name: BSTART.STD CALL, 0 after a jump
    given: {ra: -91}
    run: BSTART DIRECT, 0x44a; BSTART.STD CALL, 0
    expect: {tpc: 0x994}
  - name: BSTART.STD CALL, 0 opens no bundle
    breaks: instruction-in-bundle
    run: BSTART COND, 0x44a; setc.eq zero, zero; BSTART.STD CALL, 0; lsrget 0, ->s0
    expect: {fault: BundleControl, address: 0x994}
