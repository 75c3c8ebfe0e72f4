id: PTO-AVS-SCALAR-SSRSET-DECODE-001
summary: "SSRSET: encoding"
instruction: SSRSET
origin: avs fill, with the model's results
given: {x3: 0x428904da636b6e18}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ssrset x1, ETEMP0_ACR0
    given: {x1: 0x4fcea50f606ac7ea, x3: 0x4f1f95b0a9370264}
    run: BSTART.SYS FALL; ssrset x1, ETEMP0_ACR0; hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x3: 0x4fcea50f606ac7ea}
  - name: the fields of ssrset s6, EBARG_BPC_TGT_ACR0
    given: {s6: 0x511f8aaf5fab4a0b, x3: 0x49c647025920baa2}
    run: BSTART.SYS FALL; ssrset s6, EBARG_BPC_TGT_ACR0; hl.ssrget EBARG_BPC_TGT_ACR0, ->x3
    expect: {x3: 0x511f8aaf5fab4a0b}
  - name: the fields of ssrset s4, EBARG_TQ3_ACR0
    given: {s4: 0x4b8660e04c365fa4, x3: 0x750ede646a1816c4}
    run: BSTART.SYS FALL; ssrset s4, EBARG_TQ3_ACR0; hl.ssrget EBARG_TQ3_ACR0, ->x3
    expect: {x3: 0x4b8660e04c365fa4}
  - name: the fields of ssrset s1, GLOBAL_PTR
    given: {s1: 0x4c03446730679d85, x3: 0x4385163194f21c27}
    run: BSTART.SYS FALL; ssrset s1, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x4c03446730679d85}
  - name: the fields of ssrset s7, EBARG_TPLFLAGS_ACR0
    given: {s7: 0x41fb1a564eb2cbdd, x3: 0x555fe149fcc24fbf}
    run: BSTART.SYS FALL; ssrset s7, EBARG_TPLFLAGS_ACR0; hl.ssrget EBARG_TPLFLAGS_ACR0, ->x3
    expect: {x3: 0x41fb1a564eb2cbdd}
  - name: the fields of ssrset ra, EBARG_TPC_ACR0
    given: {ra: 0x5ea2023b08d564be, x3: 0x43877c970cf191d3}
    run: BSTART.SYS FALL; ssrset ra, EBARG_TPC_ACR0; hl.ssrget EBARG_TPC_ACR0, ->x3
    expect: {x3: 0x5ea2023b08d564be}
  - name: the fields of ssrset x3, TIMER_TIMECMP_ACR0
    given: {x2: 0x501fb76f9e15f5b4, x3: 0x7ac1e384d71dc343}
    run: BSTART.SYS FALL; ssrset x3, TIMER_TIMECMP_ACR0; hl.ssrget TIMER_TIMECMP_ACR0, ->x2
    expect: {x2: 0x7ac1e384d71dc343}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x636a2ac9506903a7}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0xf5111033
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0xf511102b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0xf511107b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0xf51110bb
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0xf511113b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0xf511123b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0xf511143b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0xf511183b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0xf511003b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0xf511303b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0xf511503b
