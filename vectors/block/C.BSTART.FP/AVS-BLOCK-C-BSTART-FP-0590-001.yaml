id: AVS-BLOCK-C-BSTART-FP-0590-001
summary: C.BSTART.FP in 0.59.0
instruction: C.BSTART.FP
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: C.BSTART.FP FALL after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x450; C.BSTART.FP FALL
  expect: {tpc: 0x9a0}
- name: C.BSTART.FP FALL opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x450; setc.eq zero, zero; C.BSTART.FP FALL; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9a0}
