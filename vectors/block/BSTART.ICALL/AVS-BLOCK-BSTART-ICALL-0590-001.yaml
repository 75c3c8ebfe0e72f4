id: AVS-BLOCK-BSTART-ICALL-0590-001
summary: BSTART.ICALL in 0.59.0
instruction: BSTART.ICALL
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: BSTART.ICALL 0, ->ra after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x455; BSTART.ICALL 0, ->ra
  expect: {tpc: 0x9aa}
- name: BSTART.ICALL 0, ->ra opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x455; setc.eq zero, zero; BSTART.ICALL 0, ->ra; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9aa}
