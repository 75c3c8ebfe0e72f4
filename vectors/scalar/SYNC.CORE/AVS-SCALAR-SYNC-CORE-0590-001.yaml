id: AVS-SCALAR-SYNC-CORE-0590-001
summary: SYNC.CORE in 0.59.0
instruction: SYNC.CORE
origin: avs fill, with the model's results
from: 0.59.0
expect: {fault: IllegalInstruction}
cases:
- rule: SYNC.CORE stands alone between BSTART.SYS and BSTOP
  breaks: sync-follows-start
  expect: {fault: BundleControl}
  cases:
  - name: in no bundle
    breaks: instruction-in-bundle
    run: sync.core
  - name: after BSTART.STD FALL
    breaks: in-system-bundle
    given: {tpc: 0xfc}
    run: BSTART.STD FALL; sync.core
  - name: after BSTART.FP FALL
    breaks: in-system-bundle
    given: {tpc: 0xfc}
    run: BSTART.FP FALL; sync.core
  - name: after C.BSTART.SYS FALL
    given: {tpc: 0xfe}
    run: C.BSTART.SYS FALL; sync.core
  - name: after C.BSTART.SYS FALL; c.movi 1, ->a0
    given: {tpc: 0xfc}
    run: C.BSTART.SYS FALL; c.movi 1, ->a0; sync.core
    expect: {fault: BundleControl, a0: 1}
  - name: after BSTART.SYS FALL; addi zero, 1, ->a0
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 1, ->a0; sync.core
    expect: {fault: BundleControl, a0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tpc: 0xfc}
  cases:
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x0330a0ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0330a12b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0330a22b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0330a42b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0330a82b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0330b02b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0330802b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0330e02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0331a02b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0332a02b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0334a02b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0338a02b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0320a02b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0310a02b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0370a02b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x03b0a02b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0230a02b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0130a02b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0730a02b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0b30a02b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1330a02b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2330a02b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4330a02b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8330a02b
