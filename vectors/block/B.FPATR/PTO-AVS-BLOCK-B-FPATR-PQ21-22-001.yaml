id: PTO-AVS-BLOCK-B-FPATR-PQ21-22-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 21, in a header
  run: BSTART.TMATMUL S8; 0x54002023
- name: PreQuantMode 22, outside a bundle
  run: 0x58002023
