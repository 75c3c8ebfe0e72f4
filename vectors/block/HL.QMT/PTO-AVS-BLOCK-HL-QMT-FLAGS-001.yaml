id: PTO-AVS-BLOCK-HL-QMT-FLAGS-001
summary: "HL.QMT: contradictions"
instruction: HL.QMT
origin: avs fill, with the model's results
rule: "`s` and `r` together are illegal, and no result is written"
breaks: queue-suspended-or-resumed
given: {a0: 0x400, a1: 3, a2: 0x5ea6890c6e4fa3e9, a3: 0x938e9702be795565, a4: 13, x0: -1}
expect: {fault: IllegalInstruction}
cases:
- name: sr
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.sr a0, a1, ->s0
- name: esr
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.esr a0, a1, ->s0
- name: isr
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.isr a0, a1, ->s0
- name: iesr
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.iesr a0, a1, ->s0
- name: on no queue
  run: HL.QMT.sr a0, ->t
