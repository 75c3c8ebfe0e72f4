id: PTO-AVS-BLOCK-HL-QMT-FLAGS-001
summary: HL.QMT cannot both suspend and resume
instruction: HL.QMT
origin: avs fill, with the model's results
rule: "`s` and `r` together are illegal, and no result is written"
breaks: queue-suspended-or-resumed
given: {a0: 0x400}
expect: {fault: IllegalInstruction}
cases:
- name: sr
  given: {a1: 3}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.sr a0, a1, ->s0
- name: esr
  given: {a1: 3}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.esr a0, a1, ->s0
- name: isr
  given: {a1: 3}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.isr a0, a1, ->s0
- name: iesr
  given: {a1: 3}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT.iesr a0, a1, ->s0
- name: on no queue
  run: HL.QMT.sr a0, ->t
