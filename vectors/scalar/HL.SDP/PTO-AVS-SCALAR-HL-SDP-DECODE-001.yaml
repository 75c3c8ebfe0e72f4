id: PTO-AVS-SCALAR-HL-SDP-DECODE-001
summary: The fixed bits and the fields of HL.SDP
instruction: HL.SDP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xc047f1c18c2fd2cc, a1: 0x24d3877bbf9a1fa0, a6: -9, u: [28, 0xfffffff800000608], memory: {0x5c0: 43c46a230d819ec2 993a8ffcf363caba}}
    run: hl.sdp a1, sp, [u#2, a6.uw<<3]
    expect: {memory: {0x5c0: a01f9abf7b87d324 ccd22f8cc1f147c0}}
  - name: pattern 2
    given: {sp: 0x678, a6: 0x2c693cb8a9bf8b57, s4: -15, t: [0x31c85672ec667d19], memory: {0x600: bf12795b25bff727 5b4c3f2709ff5355}}
    run: hl.sdp a6, t#1, [sp, s4.sw<<3]
    expect: {memory: {0x600: 578bbfa9b83c692c 197d66ec7256c831}}
  - name: pattern 3
    given: {a1: 0x7b92a773a7e8e767, s5: 0x920, x1: -5, u: [28, 29, 0xda28b023291df0dd], memory: {0x8f8: 076c021bd9b53f16 1d42bed2bc2f2648}}
    run: hl.sdp u#3, a1, [s5, x1<<3]
    expect: {memory: {0x8f8: ddf01d2923b028da 67e7e8a773a7927b}}
  - name: pattern 4
    given: {sp: 0xb26a53cfbee3d4e8, a4: 0x990, s0: 13, x2: 0x174b1114bc7b5430, memory: {0x928: 2318532c00556aee 89104bad029f972d}}
    run: hl.sdp sp, x2, [a4, s0.neg<<3]
    expect: {memory: {0x928: e8d4e3becf536ab2 30547bbc14114b17}}
  - name: pattern 5
    given: {a7: 0xfffffff800000678, s4: 0xf8d70e2370bab50e, s7: -9, t: [0x703939c9a2a3fe8c], memory: {0x630: 8727a19f2d04dc0f 1fcb031082392b3c}}
    run: hl.sdp t#1, s4, [a7, s7.uw<<3]
    expect: {memory: {0x630: 8cfea3a2c9393970 0eb5ba70230ed7f8}}
  - name: pattern 6
    given: {a0: 0x8d8, a2: -8, x0: 0x7d2aad21267295d4, x3: 0x2696d6d0d5da8e22, memory: {0x898: f57961893ae44aff cddfc86a2eccec1e}}
    run: hl.sdp x3, x0, [a0, a2<<3]
    expect: {memory: {0x898: 228edad5d0d69626 d495722621ad2a7d}}
  - name: pattern 7
    given: {a2: 0xeb9c27476faf28e, a6: 0x9264e4222f27d13d, s5: -3, u: [28, 29, 0x958], memory: {0x940: b313d3e13ef25fcd 1bcd2368f3742e9f}}
    run: hl.sdp a2, a6, [u#3, s5.sw<<3]
    expect: {memory: {0x940: 8ef2fa7674c2b90e 3dd1272f22e46492}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd56a0dccbfc23a30, a1: 0x8cf813387189ba07, a2: 0x990, a3: -6, memory: {0x960: 75aa7222c248f59e 798ff40e5f6c3ae0}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052304900ce
  - name: bit 5
    run: 0x1052304900fe
  - name: bit 11
    run: 0x1052304908de
  - name: bit 12
    run: 0x1052304910de
  - name: bit 13
    run: 0x1052304920de
  - name: bit 14
    run: 0x1052304940de
  - name: bit 15
    run: 0x1052304980de
  - name: bit 16
    run: 0x1052304800de
  - name: bit 17
    run: 0x1052304b00de
  - name: bit 18
    run: 0x1052304d00de
  - name: bit 19
    run: 0x1052304100de
  - name: bit 22
    run: 0x1052300900de
  - name: bit 23
    run: 0x105230c900de
  - name: bit 24
    run: 0x1052314900de
  - name: bit 25
    run: 0x1052324900de
  - name: bit 26
    run: 0x1052344900de
  - name: bit 27
    run: 0x1052384900de
